#pragma once

#include "engine/core/random.h"
#include "engine/match/card_set.h"

namespace rr {

/// The set with some of its cards' costs and figures moved by one. A net that meets such sets
/// learns what the figures mean, and so copes with cards that it has never seen.
CardSetPtr disturbedSet(const CardSet& set, Random& chance);

} // namespace rr
