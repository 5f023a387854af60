#pragma once

#include "app/base/job.h"
#include "app/decks/deck_editor.h"
#include "app/lab/lab_report.h"
#include "engine/lab/advisor.h"

namespace rr::app {

struct LabSwap {
    Q_GADGET
    QML_VALUE_TYPE(labSwap)
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::CardData, leaving)
    RR_FIELD(rr::app::CardData, coming)
    RR_FIELD(qreal, gain)
    RR_FIELD(qreal, margin)
    bool operator==(const LabSwap&) const = default;
};

/// Tests, improves and completes an editor's deck in the background.
class DeckLab : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::DeckEditor* editor READ editor WRITE setEditor NOTIFY editorChanged)
    Q_PROPERTY(rr::app::Job* job READ job CONSTANT)
    /// What the job is doing, in words.
    Q_PROPERTY(QString task READ task NOTIFY changed)
    /// Pro is stronger than the greedy player, and slower.
    Q_PROPERTY(bool byPro READ byPro WRITE setByPro NOTIFY byProChanged)
    /// Keys of the library: the built-in decks, unless others were chosen.
    Q_PROPERTY(QStringList against READ against NOTIFY againstChanged)

    Q_PROPERTY(rr::app::LabReport* report READ report CONSTANT)
    /// Whether the deck has changed since that test.
    Q_PROPERTY(bool stale READ stale NOTIFY changed)
    Q_PROPERTY(rr::app::RowList* swaps READ swaps CONSTANT)
    /// What to say when there is no swap to show.
    Q_PROPERTY(QString advice READ advice NOTIFY changed)
    Q_PROPERTY(bool canComplete READ canComplete NOTIFY changed)

public:
    /// How much may be played for a piece of advice. The clock bounds the wait on a slow machine.
    struct Allowances {
        lab::Allowance toSuggest{30'000, std::chrono::seconds(15)};
        lab::Allowance toComplete{6000, std::chrono::seconds(6)};
    };

    using Model::Model;

    void allow(const Allowances& allowances) { allowances_ = allowances; }

    [[nodiscard]] DeckEditor* editor() const { return editor_; }
    void setEditor(DeckEditor* editor);
    [[nodiscard]] Job* job() { return &job_; }
    [[nodiscard]] QString task() const;
    [[nodiscard]] bool byPro() const;
    void setByPro(bool byPro);
    [[nodiscard]] QStringList against() const;
    [[nodiscard]] LabReport* report() const { return report_; }
    [[nodiscard]] bool stale() const { return report_->test().deck.cards != deck_.cards; }
    [[nodiscard]] RowList* swaps() const { return swapRows_; }
    [[nodiscard]] QString advice() const;
    [[nodiscard]] bool canComplete() const;

    /// Adds a deck to `against` or takes it out; the last one stays.
    Q_INVOKABLE void toggleOpponent(const QString& key);
    Q_INVOKABLE void test();
    Q_INVOKABLE void suggest();
    Q_INVOKABLE void applySwap(int row);
    Q_INVOKABLE void complete();

signals:
    void editorChanged();
    void byProChanged();
    void againstChanged();
    void changed();

private:
    enum class Task : std::uint8_t { Test, Suggest, Complete };
    enum class Outcome : std::uint8_t { None, NothingBetter, AllApplied, Completed };
    using Work = std::function<void(const lab::Setup&, lab::Brief, const Job::Report&)>;

    void begin() override;
    [[nodiscard]] DeckFacts facts() const;
    [[nodiscard]] std::vector<db::SavedDeck> opponents() const;
    void start(Task task, const lab::Allowance& allowance, const Work& work);
    void followDeck();
    /// Edits the deck without dropping the advice.
    void edit(const CardCounts& cards);
    void refresh();

    QPointer<DeckEditor> editor_;
    Deck deck_;
    QStringList chosenOpponents_;
    Task task_ = Task::Test;
    Outcome outcome_ = Outcome::None;
    Allowances allowances_;
    std::vector<lab::Swap> swaps_;
    CardCounts beforeCompleting_;
    LabReport* report_ = new LabReport(this);
    RowList* swapRows_ = new RowList(LabSwap{}, this);
    Job job_;
};

} // namespace rr::app
