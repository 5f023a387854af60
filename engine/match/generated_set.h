#pragma once

#include "engine/core/random.h"
#include "engine/match/card_set.h"

namespace rr {

/// The second edition, with random abilities on one card in `changedOneIn`. They are made from the
/// vocabulary alone, so that tests and training meet a new word at once. When every card changes,
/// so do the variants.
CardSetPtr generatedSet(GameId game, Random& chance, int changedOneIn = 1);

} // namespace rr
