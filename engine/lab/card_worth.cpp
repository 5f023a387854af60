#include "engine/lab/card_worth.h"

namespace rr::lab {

void CardWorth::add(const Places& deck, const Showing& showing) {
    const int size = static_cast<int>(showing.order.size());
    const int early = std::min(kEarlyCards, size / 2);
    std::map<int, double> surpluses;
    for (int depth = 0; depth < size; ++depth)
        surpluses[deck[showing.order[depth]]] += (depth < early ? 1 : 0) - 1.0 * early / size;
    for (const auto& [place, surplus] : surpluses) {
        cards_[place].surplus += surplus;
        cards_[place].squaredSurplus += surplus * surplus;
        cards_[place].scoredSurplus += surplus * showing.score;
    }
    for (const int place : showing.drawn)
        ++cards_[place].drawn;
    for (const int place : showing.played)
        ++cards_[place].played;
    scores_.add(showing.score);
}

std::optional<Estimate> CardWorth::worth(int place) const {
    const Sums& sums = cards_[place];
    if (sums.squaredSurplus < 1e-6)
        return std::nullopt;
    const Estimate score = scores_.estimate();
    return Estimate{(sums.scoredSurplus - score.value * sums.surplus) / sums.squaredSurplus,
                    score.error * std::sqrt(scores_.count() / sums.squaredSurplus)};
}

double CardWorth::playRate(int place) const {
    // A card that comes back to hand, or is stolen, can be played without being drawn.
    const Sums& sums = cards_[place];
    return sums.drawn == 0 ? 0 : std::min(1.0, 1.0 * sums.played / sums.drawn);
}

} // namespace rr::lab
