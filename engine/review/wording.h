#pragma once

#include "engine/review/facts.h"

// Moves and reasons in plain words, from resources/phrases/review.json.
namespace rr::review {

struct MoveWords {
    Text text;
    std::string cardId; ///< The card that the move is most about, if any.
};

/// A legal move of the view's player, such as "Guard on B3".
MoveWords describeMove(const PlayerView& view, std::string_view move);
Text tell(const PlayerView& view, const Grade& grade, const Fact& fact);
/// The facts, spoken to the mover.
Text explain(const PlayerView& view, const Grade& grade, std::span<const Fact> facts);

Text recommend(const PlayerView& view, const Variation& line);

} // namespace rr::review
