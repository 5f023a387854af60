#include "engine/match/random_deck.h"

#include <algorithm>

namespace rr {

CardIds randomDeck(const CardSet& set, Random& chance, bool themed) {
    constexpr int kSpread = 1 << 16;
    std::vector<std::pair<int, const CardInfo*>> copies;
    for (const CardInfo& card : set.cards()) {
        const int dislike = themed ? chance.below(2 * kSpread) : 0;
        for (int copy = 0; copy < card.maxCopies; ++copy)
            copies.emplace_back(dislike + chance.below(kSpread), &card);
    }
    const int most = std::min(set.maxDeck(), static_cast<int>(copies.size()));
    if (most < set.minDeck())
        throw InputError(phrase("deck.small-set"));
    std::ranges::sort(copies);
    copies.resize(set.minDeck() + chance.below(most - set.minDeck() + 1));

    CardIds deck;
    for (const auto& [rank, card] : copies)
        deck.push_back(card->id);
    return deck;
}

} // namespace rr
