#pragma once

#include "engine/match/player_view.h"

// Moves in plain words, from resources/phrases/review.json.
namespace rr::review {

struct MoveWords {
    Text text;
    std::string cardId; ///< The card that the move is most about, if any.
};

/// A legal move of the view's player, as a list names it: "Guard on B3".
MoveWords describeMove(const PlayerView& view, std::string_view move);
/// The same as advice, with no capital or full stop: "put the Guard on B3".
Text adviseMove(const PlayerView& view, const Option& option);

/// A name such as Twins cannot take a singular verb, so it goes beside the word "troop". That
/// reads well for any name, so a wrong guess does no harm.
bool looksPlural(const CardInfo& card);
/// A troop's name, fit to follow "your" and to take a singular verb.
Text troopName(const CardInfo& card);

/// Whether the move only declines to do more.
bool isPass(Move move);

/// Affinage's, such as "B3" and "B".
Text cellName(Cell cell);
Text lineName(Cell cell);

} // namespace rr::review
