#pragma once

#include "engine/lab/deck_test.h"

namespace rr::lab {

inline constexpr int kMostSwapsAsked = 24;

struct Swap {
    std::string out;
    std::string in;
    Estimate gain; ///< Measured on deals that played no part in picking it.
};

struct Improvement {
    CardCounts cards;        ///< The deck after the swaps.
    std::vector<Swap> swaps; ///< In the order made; empty if nothing is clearly better.
    Estimate gain;           ///< Of all of them together, on yet other deals.
};

struct Brief {
    CardCounts deck;
    Opponents field;
    Allowance allowance;
    /// With a limit, the swaps come from one round, so they can be made in any order.
    std::optional<int> mostSwaps{};
    std::function<void(double done)> onProgress{};
};

/// Swaps cards one for one. Throws InputError for an illegal deck.
Improvement improveDeck(const Setup& setup, const Brief& brief);

/// Keeps the deck's cards, and adds the best that it finds up to the smallest legal size. Throws
/// InputError if adding cards cannot make the deck legal.
CardCounts completeDeck(const Setup& setup, const Brief& brief);

} // namespace rr::lab
