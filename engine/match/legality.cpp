#include "engine/match/legality.h"

#include <algorithm>

namespace rr {

CardCounts countCards(const CardIds& cards) {
    CardCounts counts;
    for (const std::string& id : cards)
        ++counts[id];
    return counts;
}

const CardInfo* leaderOf(const CardSet& set, const CardCounts& deck) {
    const auto found = std::ranges::find_if(set.cards(), [&](const CardInfo& card) {
        return card.isLeader() && deck.contains(card.id) && deck.at(card.id) > 0;
    });
    return found == set.cards().end() ? nullptr : &*found;
}

int sizeOf(const CardSet& set, const CardCounts& deck) {
    std::int64_t total = 0;
    for (const auto& [id, count] : deck) {
        const CardInfo* card = set.find(id);
        total += card != nullptr && card->isLeader() ? 0 : std::max(count, 0);
    }
    return static_cast<int>(std::min<std::int64_t>(total, INT32_MAX));
}

bool suits(const CardInfo& card, const CardInfo* leader) {
    return card.isDrawn() &&
           (card.school.empty() || (leader != nullptr && leader->school == card.school));
}

std::vector<DeckFault> deckFaults(const CardSet& set, const CardCounts& deck,
                                  const CardIds& borrowed) {
    using enum DeckFault::Type;
    std::vector<DeckFault> faults;
    const CardInfo* leader = leaderOf(set, deck);
    for (const auto& [id, count] : deck) {
        if (count <= 0)
            continue;
        const CardInfo* card = set.find(id);
        if (card == nullptr)
            faults.push_back({UnknownCard, id, count, 0});
        else if (card->starting)
            faults.push_back({StartingCard, id, count, 0});
        else if (card->paper || (!card->isDrawn() && !card->isLeader()))
            faults.push_back({NotForDecks, id, count, 0});
        else if (card->isLeader() && card != leader)
            faults.push_back({SecondLeader, id, count, 0});
        else if (!card->isLeader() && !suits(*card, leader) &&
                 std::ranges::count(borrowed, id) == 0)
            faults.push_back({WrongSchool, id, count, 0});
        else if (count > card->maxCopies)
            faults.push_back({TooManyCopies, id, count, card->maxCopies});
    }
    const int size = sizeOf(set, deck);
    if (size < set.minDeck())
        faults.push_back({TooFew, {}, size, set.minDeck()});
    if (size > set.maxDeck())
        faults.push_back({TooMany, {}, size, set.maxDeck()});
    return faults;
}

Text describe(const DeckFault& fault) {
    using enum DeckFault::Type;
    switch (fault.type) {
    case UnknownCard: return phrase("card.unknown", {excerpt(fault.card)});
    case StartingCard: return phrase("deck.starting-card", {fault.card});
    case TooManyCopies: return phrase("deck.many-copies", {fault.count, fault.card, fault.limit});
    case TooFew: return phrase("deck.few", {phrase("deck.cards", fault.count), fault.limit});
    case NotForDecks: return phrase("deck.not-for-decks", {fault.card});
    case SecondLeader: return phrase("deck.second-leader", {fault.card});
    case WrongSchool: return phrase("deck.wrong-school", {fault.card});
    case TooMany: break;
    }
    return phrase("deck.many", {fault.count, fault.limit});
}

void requireLegal(const CardSet& set, const CardIds& deck, const Text& label,
                  const CardIds& borrowed) {
    const std::vector<DeckFault> faults = deckFaults(set, countCards(deck), borrowed);
    if (!faults.empty())
        throw InputError(phrase("deck.illegal", {label, describe(faults.front())}));
}

} // namespace rr
