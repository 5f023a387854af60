#pragma once

#include "database/deck_store.h"

// Two windows may edit one deck, so a save carries what changed and not the whole deck.
namespace rr::db {

/// `cards`, with the copies added and taken out between `before` and `after`.
CardCounts withCardEdits(CardCounts cards, const CardCounts& before, const CardCounts& after);
/// The same for a deck's cards, name and labels. Notes that both sides wrote are both kept.
SavedDeck withEdits(SavedDeck deck, const SavedDeck& before, const SavedDeck& after);

} // namespace rr::db
