#pragma once

#include "app/base/lab_job.h"
#include "app/builder/deck_editor.h"
#include "engine/lab/advisor.h"

namespace rr::app {

/// Tests, improves and completes an editor's deck in the background.
class DeckLab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY changed)
    Q_PROPERTY(rr::app::LabJob* job READ job CONSTANT)
    /// What the job is doing, in words.
    Q_PROPERTY(QString task READ task NOTIFY changed)
    /// "greedy", or "pro", which is stronger and slower.
    Q_PROPERTY(QString player READ player WRITE setPlayer NOTIFY changed)
    /// Keys of the library: the built-in decks, unless others were chosen.
    Q_PROPERTY(QStringList against READ against NOTIFY changed)

    /// The latest test: {games, score, low, high, verdict, conditions}; empty before any.
    Q_PROPERTY(QVariantMap total READ total NOTIFY changed)
    /// Whether the deck has changed since.
    Q_PROPERTY(bool stale READ stale NOTIFY changed)
    /// By opponent, then by seat. Roles: key, name, value, low, high.
    Q_PROPERTY(rr::app::RowModel* pairings READ pairings CONSTANT)
    /// What drawing each card early adds to the score, with the same roles.
    Q_PROPERTY(rr::app::RowModel* worths READ worths CONSTANT)

    /// Roles: key, leaving and coming (cards), gain, margin.
    Q_PROPERTY(rr::app::RowModel* swaps READ swaps CONSTANT)
    /// What to say when there is no swap to show.
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(bool canComplete READ canComplete NOTIFY changed)

public:
    explicit DeckLab(QObject* parent = nullptr);

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] LabJob* job() { return &job_; }
    [[nodiscard]] QString task() const;
    [[nodiscard]] static QString player();
    void setPlayer(const QString& player);
    [[nodiscard]] QStringList against() const;
    [[nodiscard]] QVariantMap total() const;
    [[nodiscard]] bool stale() const { return test_ && test_->deck != deck_.cards; }
    [[nodiscard]] RowModel* pairings() { return &pairings_; }
    [[nodiscard]] RowModel* worths() { return &worths_; }
    [[nodiscard]] RowModel* swaps() { return &swapRows_; }
    [[nodiscard]] QString advice() const;
    [[nodiscard]] bool canComplete() const;

    /// Adds a deck to `against` or takes it out; the last one stays.
    Q_INVOKABLE void toggleOpponent(const QString& key);
    Q_INVOKABLE void test();
    Q_INVOKABLE void suggest();
    Q_INVOKABLE void applySwap(int row);
    Q_INVOKABLE void complete();

signals:
    void changed();

private:
    enum class Task : std::uint8_t { Test, Suggest, Complete };
    enum class Outcome : std::uint8_t { None, NothingBetter, AllApplied, Completed };
    using Work = std::function<void(const lab::Setup&, lab::Brief, const LabJob::Report&)>;

    struct Test {
        CardCounts deck;
        std::vector<db::SavedDeck> field;
        QString player;
        lab::DeckReport report{};
    };

    [[nodiscard]] std::vector<db::SavedDeck> field() const;
    void start(Task task, const lab::Allowance& allowance, const Work& work);
    void followDeck();
    /// Edits the deck without dropping the advice.
    void edit(const CardCounts& cards);
    // deck_lab_words.cpp
    void refresh();

    QPointer<DeckEditor> editor_;
    Deck deck_;
    QStringList chosenOpponents_;
    Task task_ = Task::Test;
    Outcome outcome_ = Outcome::None;
    std::optional<Test> test_;
    std::vector<lab::Swap> swaps_;
    Deck beforeCompleting_;
    RowModel pairings_{{"name", "value", "low", "high"}, this};
    RowModel worths_{{"name", "value", "low", "high"}, this};
    RowModel swapRows_{{"leaving", "coming", "gain", "margin"}, this};
    LabJob job_;
};

} // namespace rr::app
