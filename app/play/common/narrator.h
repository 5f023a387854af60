#pragma once

#include "app/play/common/lineup.h"
#include "app/play/common/table_rows.h"
#include "engine/match/player_view.h"

namespace rr::app {

/// "B3".
QString cellName(Cell cell);
QString lineName(int line);
/// Affinage counts both players' turns, and the screen each player's own.
constexpr int turnOfPlayer(int turnOfMatch) {
    return std::max(1, (turnOfMatch + 1) / 2);
}
/// Whether a troop moved because an attack hit it.
bool isBlow(Cause cause);
/// Both are empty for kNoCard.
QString idOfCard(const PlayerView& view, CardIndex card);
QString nameOfCard(const PlayerView& view, CardIndex card);

/// An event for the log, which may stand for several.
struct LogEntry {
    Event event;
    int times = 1;              ///< Cards drawn in a row, or troops that an ability changed.
    CardIndex target = kNoCard; ///< The troop that was hit, or that a card changed.
    int turn = 0;               ///< The number of the turn that began, if it is to be told.
};

/// Puts what happens into words, in the current language.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// Any view of the match will do: it only supplies the cards' names.
    Narrator(Lineup lineup, PlayerView view) : lineup_(std::move(lineup)), view_(std::move(view)) {}

    /// Empty for an event that is not worth a line.
    [[nodiscard]] QString tell(const LogEntry& entry) const;
    /// The same as it happens, when the view is that of its step and can say more.
    [[nodiscard]] QString tellLive(const Event& event) const;
    /// "Your Recruit", to start a sentence.
    [[nodiscard]] QString troop(Seat owner, CardIndex card) const;
    /// "your Recruit (A2)", within a sentence.
    [[nodiscard]] QString troopOn(Cell cell, CardIndex card) const;
    [[nodiscard]] TableVerdict verdict(const Result& result) const;

    [[nodiscard]] const Lineup& lineup() const { return lineup_; }

private:
    [[nodiscard]] QString headline(Seat winner) const;
    [[nodiscard]] QString explain(const Result& result) const;
    [[nodiscard]] QString tellCards(const LogEntry& entry) const;
    [[nodiscard]] QString tellAffinage(const LogEntry& entry) const;
    [[nodiscard]] QString power(CardIndex card) const;
    [[nodiscard]] QString tellAbility(const LogEntry& entry) const;
    [[nodiscard]] QString tellHit(const LogEntry& entry) const;
    [[nodiscard]] QString tellRing(const Event& event) const;
    /// Picks a sentence and fills it in: %1 is the player, %2 and %3 the other arguments. All are
    /// filled at once, as a player's name may itself hold "%2".
    [[nodiscard]] QString say(Seat seat, const QString& ofYou, const QString& ofOther,
                              const QString& second = {}, const QString& third = {}) const;

    Lineup lineup_;
    PlayerView view_;
};

} // namespace rr::app
