#pragma once

#include "engine/lab/estimate.h"
#include "engine/lab/simulation.h"

namespace rr::lab {

/// How many cards from the top of a deck count as drawn early: the opening hand and a few turns.
inline constexpr int kEarlyCards = 12;

/// What each card does for whoever draws it. Long matches draw more cards, so the score when a
/// card was drawn at all would mislead; only the shuffle decides which cards come early.
class CardWorth {
public:
    explicit CardWorth(const CardSet& set) : cards_(set.cards().size()) {}

    /// One seat's deck and showing in one match.
    void add(const Places& deck, const Showing& showing);

    /// The score gained by drawing a copy early, in place of another card of the deck. Nothing if
    /// no deal could tell.
    [[nodiscard]] std::optional<Estimate> worth(int place) const;
    [[nodiscard]] std::int64_t drawn(int place) const { return cards_[place].drawn; }
    [[nodiscard]] std::int64_t played(int place) const { return cards_[place].played; }
    /// The share of the copies drawn that were played; 0 if none was drawn.
    [[nodiscard]] double playRate(int place) const;

private:
    /// A surplus is how many more copies came early than the deck led one to expect.
    struct Sums {
        double surplus = 0;
        double squaredSurplus = 0;
        double scoredSurplus = 0;
        std::int64_t drawn = 0;
        std::int64_t played = 0;
    };

    std::vector<Sums> cards_;
    Mean scores_;
};

} // namespace rr::lab
