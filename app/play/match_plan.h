#pragma once

#include "engine/match/record.h"

#include <QString>

namespace rr::app {

/// A match to open: a new one, one with moves already made, or one from a position.
struct MatchPlan {
    CardSetPtr set;
    Record record;
    /// A lesson is not saved, passes over no step, and has no undo, hint or questions.
    bool lesson = false;
    QString key{}; ///< In the history; empty for a match that is not there yet.
    std::array<qint64, 2> deckVersions{};
    /// A lesson that is only watched, from this seat: nobody is offered a move or thinks of one.
    Seat spectator = kNobody;
    /// What to say, in place of a lesson's words, when a move is tried that is not on offer.
    QString notNow{};
    bool practice = false; ///< See db::SavedMatch.
};

/// A fresh seed and today's date.
void stampNewMatch(Record& record);
/// The same players and decks with a new deal, the other player starting; or the same position.
MatchPlan rematchOf(MatchPlan plan);

} // namespace rr::app
