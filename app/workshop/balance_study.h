#pragma once

#include "app/base/job.h"
#include "app/workshop/balance_rows.h"
#include "app/workshop/set_editor.h"
#include "engine/lab/balance.h"

namespace rr::app {

/// Runs the balance report on the editor's set, and shows the one that was kept for its cards.
class BalanceStudy : public rr::app::Job {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rr::app::SetEditor* editor MEMBER editor_ NOTIFY editorChanged REQUIRED)
    /// Empty with no report.
    Q_PROPERTY(QList<rr::app::BalanceTotals> sets MEMBER sets_ NOTIFY reported)
    Q_PROPERTY(QList<rr::app::BalanceEnding> endings READ endings NOTIFY reported)
    /// The turns that one entry of a set's `lengths` spans.
    Q_PROPERTY(int lengthStep MEMBER lengthStep_ NOTIFY reported)
    /// The largest worth that the cards' chart must hold, either side of 0.
    Q_PROPERTY(qreal reach MEMBER reach_ NOTIFY reported)
    /// Of BalanceCardRow, the best first.
    Q_PROPERTY(rr::app::RowList* cards READ cards CONSTANT)
    /// The report's findings, in a few sentences.
    Q_PROPERTY(QString findings READ findings NOTIFY reported)
    /// The report is about other cards than the editor's.
    Q_PROPERTY(bool stale READ stale NOTIFY staleChanged)
    /// Those that are legal in the set, once listDecks has answered.
    Q_PROPERTY(QList<rr::app::ChoiceOption> decks READ decks NOTIFY decksChanged)
    /// Values of `decks`. A first of -1 is the standard deck with the other cards mixed in, in both
    /// seats.
    Q_PROPERTY(int firstDeck MEMBER firstDeck_ NOTIFY decksChanged)
    Q_PROPERTY(int secondDeck MEMBER secondDeck_ NOTIFY decksChanged)

public:
    using Job::Job;

    [[nodiscard]] QList<BalanceEnding> endings() const;
    [[nodiscard]] RowList* cards() { return &cards_; }
    [[nodiscard]] QString findings() const;
    [[nodiscard]] bool stale() const;
    /// `player` is a PLAYER of the command line.
    Q_INVOKABLE void run(const QString& player, int games);
    [[nodiscard]] QList<ChoiceOption> decks() const;
    Q_INVOKABLE void listDecks();
    Q_INVOKABLE QUrl suggestedFile() const;
    /// As CSV.
    Q_INVOKABLE void exportTo(const QUrl& file) const;

signals:
    void editorChanged();
    void reported();
    void staleChanged();
    void decksChanged();

private:
    void componentComplete() override;
    /// With no report kept for the editor's cards, that of another version of its set stays.
    void recall();
    void show(const lab::BalanceReport& report, const QString& key);

    SetEditor* editor_ = nullptr;
    QString key_; ///< Of the set that the report is about.
    std::vector<lab::Balance> balances_;
    std::pair<QString, std::string> recalled_; ///< The key and the hash last looked up.
    QList<BalanceTotals> sets_;
    std::vector<Deck> decks_;
    int firstDeck_ = -1;
    int secondDeck_ = 0;
    int lengthStep_ = 1;
    qreal reach_ = 0;
    RowList cards_{BalanceCardRow(), this};
};

} // namespace rr::app
