#pragma once

#include "engine/core/random.h"
#include "engine/match/card_set.h"

namespace rr {

/// A legal deck of any allowed size, drawn from all the copies that the set allows. With `themed`,
/// each card is liked more or less, so the deck leans on a few as a player's would.
/// Throws InputError if the set allows no legal deck.
CardIds randomDeck(const CardSet& set, Random& chance, bool themed = false);

} // namespace rr
