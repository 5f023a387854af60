#pragma once

#include "engine/decks/deck.h"

// What follows from a deck's list alone. Turns are the player's own, from 1, and draws are those
// that every turn brings: in Ring, cards and the bell bring more.
namespace rr {

/// How many cards have been drawn by then; turn 0 is the opening hand.
int cardsDrawnBy(const CardSet& set, int turn);

/// The chance that the top `drawn` cards of a deck hold at least one of `copies` cards.
double chanceToDraw(int copies, int deckSize, int drawn);

/// The chance that they hold one of `first` copies and another card, one of `second`. `shared`
/// copies are of both.
double chanceToDrawBoth(int first, int second, int shared, int deckSize, int drawn);

/// The first turn on which a draw finds the deck empty.
int turnOfFirstEmptyDraw(const CardSet& set, int deckSize);

struct FamilyCover {
    std::string family;
    int answers = 0; ///< Copies that stop it.
};
/// One for each family that a card of the set stops, so none in Affinage.
std::vector<FamilyCover> familyCovers(const CardSet& set, const CardCounts& deck);

/// The deck's cards that the set knows, but for its leader, from the top.
CardIds shuffledDeck(const CardSet& set, const CardCounts& deck, std::uint64_t seed);

/// Copies gained, or lost if negative, for each card that differs.
CardCounts deckChanges(const CardCounts& before, const CardCounts& after);

} // namespace rr
