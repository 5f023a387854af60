#pragma once

#include "app/base/job.h"
#include "app/workshop/metagame_rows.h"
#include "app/workshop/set_editor.h"

#include <set>

namespace rr::app {

/// Searches for the best decks of the editor's set, and shows those that were kept for its cards.
class MetagameStudy : public rr::app::Job {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    /// Of MetagameRow; empty before a search.
    Q_PROPERTY(rr::app::RowList* decks READ decks CONSTANT)
    /// The first of `decks`, against which each row has its scores.
    Q_PROPERTY(QList<rr::app::MetagameRow> rivals MEMBER rivals_ NOTIFY shown)
    Q_PROPERTY(QString findings MEMBER findings_ NOTIFY shown)
    /// The row that is looked at more closely.
    Q_PROPERTY(int place MEMBER place_ NOTIFY currentChanged)
    Q_PROPERTY(rr::app::MetagameRow current READ current NOTIFY currentChanged)
    /// What is shown is about other cards than the editor's.
    Q_PROPERTY(bool stale READ stale NOTIFY staleChanged)

public:
    using Job::Job;

    [[nodiscard]] RowList* decks() { return &decks_; }
    [[nodiscard]] MetagameRow current() const { return decks_.rowAt<MetagameRow>(place_); }
    [[nodiscard]] bool stale() const;
    Q_INVOKABLE void run(int seconds) { search({.time = std::chrono::seconds(seconds)}); }
    void search(const lab::Allowance& allowance);
    /// Adds that row's deck to the library, unless it is there.
    Q_INVOKABLE void save(int row);

signals:
    void editorChanged();
    void shown();
    void currentChanged();
    void staleChanged();

private:
    struct Result {
        lab::Metagame found;
        CardSetPtr set;
        QString setId;
        std::set<CardCounts> saved{}; ///< The cards of the library's decks for that set.
    };

    void componentComplete() override;
    [[nodiscard]] bool isOfEditedSet(const Result& result) const;
    /// With nothing kept for the editor's cards, the result for another version of its set stays.
    void recall();
    void take(Result result);
    void refresh();

    SetEditor* editor_ = nullptr;
    std::optional<Result> result_;
    std::pair<QString, std::string> recalled_; ///< The set's id and hash, as last looked up.
    RowList decks_{MetagameRow(), this};
    QList<MetagameRow> rivals_;
    QString findings_;
    int place_ = 0;
};

} // namespace rr::app
