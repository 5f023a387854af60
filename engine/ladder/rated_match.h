#pragma once

#include "engine/match/record.h"

// What a match of the user's does to their place on the ladder.
namespace rr::ladder {

/// The seat of the one person who plays; kNobody with two people, or with none.
Seat userSeat(const Record& record);

/// Whether these are the cards of either edition, as this release has them.
bool countsForRating(const CardSet& set);
/// Whether the user faces an opponent of known strength, in a deal of the built-in cards.
bool isRated(const Record& record, const CardSet& set);
bool isLostByUser(const Record& record);
/// The name of the opponent whom the user has beaten unassisted, which opens the next rung.
std::optional<std::string> beatenOpponent(const Record& record);

} // namespace rr::ladder
