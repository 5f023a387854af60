#pragma once

#include <vector>

namespace rr::lab {

/// A deck, as the copies of each card of a pool.
using Copies = std::vector<int>;

int copiesIn(const Copies& deck);
/// How many of the copies in `from` are not in `to`.
int copiesDropped(const Copies& from, const Copies& to);

/// What a deck of some size makes of each copy in it, on average over the shuffles.
struct Exposure {
    double seen = 0;     ///< How much of a match a copy takes part in.
    double early = 0;    ///< Its chance to be among the first cards.
    double share = 0;    ///< 1 in the smallest deck, and less in a larger one.
    double together = 0; ///< As `seen`, for two copies at once.
    double bulk = 0;     ///< 0 for the smallest deck, and 1 for one twice its size.
};

/// The decks that a search may visit.
struct Bounds {
    Copies home; ///< Where the search set out. No deck is larger.
    Copies least;
    Copies most;
    int leastSize = 0;
    int mostDropped = 0; ///< Of the copies in `home`.
    double dropCost = 0; ///< What each of those must gain.
};

/// One guess at the score of every deck of a pool, against an arbitrary zero.
struct Valuation {
    /// What a copy adds for each part of its Exposure.
    struct Card {
        double seen = 0;
        double early = 0;
        double share = 0;
    };

    std::vector<Card> cards;
    std::vector<double> pairs; ///< What two copies add together: a square table, by card.
    double bulk = 0;
    std::vector<Exposure> exposures; ///< By the deck's size.

    [[nodiscard]] double of(const Copies& deck) const;
    /// Makes the change of one copy that gains most, until none gains or `steps` are made.
    [[nodiscard]] Copies climb(Copies deck, const Bounds& bounds, int steps) const;
};

} // namespace rr::lab
