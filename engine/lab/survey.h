#pragma once

#include "engine/lab/deck_test.h"

namespace rr::lab {

/// Copies by place in the set.
std::vector<int> copiesByPlace(const CardSet& set, const Places& deck);

/// Guesses what every card of the set would be worth in one deck, all at once. It plays the deck
/// with a few cards changed at random in each match, and fits the scores to the cards that lay near
/// the top. Its figures only pick what to try: they are never shown.
class Survey {
public:
    Survey(const Setup& setup, const Schedule& schedule);

    /// Only the slots from `firstFree` on are changed. Earlier runs count for less and less.
    void run(const Places& deck, int firstFree, const Allowance& allowance, std::uint64_t seed,
             const std::function<void(double)>& onProgress);
    /// By place: the score that one copy adds, against an arbitrary zero.
    [[nodiscard]] const std::vector<double>& values() const { return values_; }

private:
    [[nodiscard]] Places varied(Places deck, int firstFree, Random chance) const;
    void note(int deal, const Places& deck, const Showing& showing);
    void fit(int deckSize);

    const Setup& setup_;
    const Schedule& schedule_;
    int cards_;
    /// The cards, then one for each opponent and seat.
    int terms_;
    /// The normal equations of the least squares.
    std::vector<double> products_;
    std::vector<double> scores_;
    /// How many matches drew the card at each depth of the deck.
    std::vector<double> reached_;
    std::vector<double> values_;
};

} // namespace rr::lab
