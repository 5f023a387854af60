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
};

/// A fresh seed and today's date.
void stampNewMatch(Record& record);
/// The same players and decks with a new deal, the other player starting; or the same position.
MatchPlan rematchOf(MatchPlan plan);

} // namespace rr::app
