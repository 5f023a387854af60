#include "engine/core/piles.h"

namespace rr {

CardStack stacked(const CardBag& cards) {
    CardStack stack;
    cards.forEachCopy([&](CardIndex card) { stack.push(card); });
    return stack;
}

CardIndex pickAtRandom(const CardBag& cards, const CardMask& allowed, Random& chance) {
    const CardMask kinds = cards.kinds() & allowed;
    int copies = 0;
    kinds.forEach([&](CardIndex card) { copies += cards.count(card); });
    if (copies == 0)
        return kNoCard;
    int toSkip = chance.below(copies);
    CardIndex picked = kNoCard;
    kinds.forEach([&](CardIndex card) {
        if (toSkip >= 0)
            picked = card;
        toSkip -= cards.count(card);
    });
    return picked;
}

SeenPiles seen(const Piles& piles, bool byOwner, const CardMask& open) {
    SeenPiles view{piles.hand, piles.known,       piles.discard,
                   {},         piles.hand.size(), piles.deck.size()};
    (piles.hand.kinds() & open).forEach([&](CardIndex card) {
        while (view.known.count(card) < piles.hand.count(card))
            view.known.add(card);
    });
    for (const CardIndex card : piles.deck)
        view.unseen.add(card);
    view.asideSize = piles.aside.size();
    if (byOwner) {
        view.aside = piles.aside;
    } else {
        for (const CardIndex card : piles.aside)
            view.unseen.add(card);
        view.hand = view.known;
        piles.hand.kinds().forEach([&](CardIndex card) {
            for (int copy = view.known.count(card); copy < piles.hand.count(card); ++copy)
                view.unseen.add(card);
        });
    }
    return view;
}

Piles samplePiles(const SeenPiles& piles, Random& chance) {
    FixedList<CardIndex, kMaxDeckCards + kMaxHandCards> unseen;
    piles.unseen.forEachCopy([&](CardIndex card) { unseen.push(card); });
    chance.shuffle(unseen);

    Piles sample{piles.hand, piles.known, piles.discard, {}, piles.aside};
    while (sample.aside.size() < piles.asideSize)
        sample.aside.push(unseen.pop());
    std::ranges::sort(sample.aside);
    while (unseen.size() > piles.deckSize)
        sample.hand.add(unseen.pop());
    for (const CardIndex card : unseen)
        sample.deck.push(card);
    return sample;
}

} // namespace rr
