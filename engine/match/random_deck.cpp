#include "engine/match/random_deck.h"

#include "engine/match/legality.h"

#include <algorithm>

namespace rr {

CardIds randomDeck(const CardSet& set, Random& chance, bool themed) {
    constexpr int kSpread = 1 << 16;
    std::vector<const CardInfo*> leaders;
    for (const CardInfo& card : set.cards()) {
        if (card.isLeader() && card.maxCopies > 0)
            leaders.push_back(&card);
    }
    const CardInfo* leader =
        leaders.empty() ? nullptr : leaders[chance.below(static_cast<int>(leaders.size()))];

    std::vector<std::pair<int, const CardInfo*>> copies;
    for (const CardInfo& card : set.cards()) {
        const int dislike = themed ? chance.below(2 * kSpread) : 0;
        for (int copy = 0; suits(card, leader) && copy < card.maxCopies; ++copy)
            copies.emplace_back(dislike + chance.below(kSpread), &card);
    }
    const int most = std::min(set.maxDeck(), static_cast<int>(copies.size()));
    if (most < set.minDeck())
        throw InputError(phrase("deck.small-set"));
    std::ranges::sort(copies);
    copies.resize(set.minDeck() + chance.below(most - set.minDeck() + 1));

    CardIds deck;
    if (leader != nullptr)
        deck.push_back(leader->id);
    for (const auto& [rank, card] : copies)
        deck.push_back(card->id);
    return deck;
}

} // namespace rr
