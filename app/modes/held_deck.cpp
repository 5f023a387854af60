#include "app/modes/held_deck.h"

#include "app/base/names.h"
#include "app/base/qt_text.h"
#include "engine/match/legality.h"

namespace rr::app {

HeldDeck heldDeck(const CardSetPtr& set, const CardIds& cards) {
    const CardCounts counts = countCards(cards);
    const CardInfo* leader = leaderOf(*set, counts);
    HeldDeck deck{.leader = leader != nullptr ? CardData(set, *leader) : CardData(),
                  .size = sizeOf(*set, counts)};
    const auto kindOf = [&](const CardInfo& card) {
        return std::ranges::find(deck.kinds, qt(card.kind), &HeldKind::kind);
    };
    for (const CardInfo& card : set->cards()) {
        const auto held = counts.find(card.id);
        if (!card.isDrawn() || (held == counts.end() && !suits(card, leader)))
            continue;
        if (kindOf(card) == deck.kinds.end())
            deck.kinds << HeldKind{.kind = qt(card.kind), .name = Names::kindPlural(qt(card.kind))};
        if (held == counts.end())
            continue;
        kindOf(card)->count += held->second;
        deck.cards << HeldCard{
            .card = CardData(set, card), .copies = held->second, .borrowed = !suits(card, leader)};
    }
    std::ranges::stable_sort(deck.cards, {}, [&](const HeldCard& held) {
        return std::pair(kindOf(held.card.info()) - deck.kinds.begin(), held.card.cost());
    });
    return deck;
}

} // namespace rr::app
