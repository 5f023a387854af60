#pragma once

#include "engine/lab/deck_model.h"
#include "engine/lab/swap.h"

#include <set>

namespace rr::lab {

inline constexpr int kMostSwapsAsked = 24;

struct Brief {
    CardCounts deck;
    Opponents field;
    Allowance allowance;
    std::optional<int> mostSwaps{}; ///< In copies.
    std::function<void(double done)> onProgress{};
    std::set<std::string> locked{}; ///< Cards of which no copy may go.
    bool mayCut = false;            ///< Whether a copy may go with none in its place.
    /// From earlier runs with the same set, player and field.
    std::vector<Notebook> notebooks{};
};

struct Improvement {
    CardCounts cards; ///< The deck after the swaps.
    /// The best first, and each pair of cards once; empty if nothing is clearly better. No card
    /// both goes and comes, so any of them can be made, in any order.
    std::vector<Swap> swaps{};
    Estimate gain{}; ///< Of all of them together, on deals that played no part in picking them.
    Notebook notebook{};
};

/// The leader stays, and only cards that suit it come in. It ends early once more matches would not
/// change its advice. Throws InputError for an illegal deck.
Improvement improveDeck(const Setup& setup, const Brief& brief);

/// Whether the deck lacks only more cards, or the leader of their school.
bool canBeCompleted(const CardSet& set, const CardCounts& deck);
/// The start of a deck around that card: all the copies that it may hold, up to a quarter of it,
/// and the leader of its school.
CardCounts seedOfDeck(const CardSet& set, const CardInfo& card);

/// Keeps the deck's cards, and adds the best that it finds up to the smallest legal size. A deck
/// with no leader gets the best that suits its cards. It gives no swaps and no gain. Throws
/// InputError if adding cards cannot make the deck legal.
Improvement completeDeck(const Setup& setup, const Brief& brief);

} // namespace rr::lab
