#pragma once

#include "engine/match/card_set.h"

namespace rr::sets {

/// What the card has that the rules accept but that can never matter, such as a target that no
/// effect uses. Each is a clause. `card` must belong to `set`.
std::vector<Text> warningsOf(const CardSet& set, const CardInfo& card);

} // namespace rr::sets
