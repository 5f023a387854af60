#pragma once

#include "engine/core/card_bag.h"
#include "engine/core/fixed_list.h"
#include "engine/core/random.h"

namespace rr {

inline constexpr int kMaxDeckCards = 255;
/// Every card of a position could end up in one hand.
inline constexpr int kMaxHandCards = 1000;
inline constexpr int kMaxOpeningHand = 20;
/// The top card is the last.
using CardStack = FixedList<CardIndex, kMaxDeckCards>;
/// What a player has set aside in the redraw, in order of permanent number.
using AsideCards = FixedList<CardIndex, kMaxOpeningHand>;

/// Where one player's cards really are, the board aside.
struct Piles {
    CardBag hand;
    CardBag known; ///< The part of the hand that the other player knows of.
    CardBag discard;
    CardStack deck;
    AsideCards aside;

    /// The deck must not be empty.
    CardIndex draw() {
        const CardIndex card = deck.pop();
        hand.add(card);
        return card;
    }
    void takeOpenly(CardIndex card) {
        hand.add(card);
        known.add(card);
    }
    void removeFromHand(CardIndex card) {
        hand.remove(card);
        if (known.count(card) > 0)
            known.remove(card);
    }
    void discardFromHand(CardIndex card) {
        removeFromHand(card);
        discard.add(card);
    }

    bool operator==(const Piles&) const = default;
};

/// What a viewer knows of one player's cards.
struct SeenPiles {
    CardBag hand;  ///< The viewer's own hand, or the known part of the other's.
    CardBag known; ///< The part of the hand that both players know.
    CardBag discard;
    CardBag unseen; ///< The deck, and what is hidden in the hand or set aside, mixed.
    int handSize = 0;
    int deckSize = 0;
    AsideCards aside{}; ///< Empty for the other player's.
    int asideSize = 0;

    bool operator==(const SeenPiles&) const = default;
};

/// The bag's cards in order of permanent number.
CardStack stacked(const CardBag& cards);
/// One of the bag's cards among `allowed`, each copy as likely; kNoCard if there is none.
CardIndex pickAtRandom(const CardBag& cards, const CardMask& allowed, Random& chance);
/// Cards of `open` are known in any hand, whether or not `piles.known` lists them.
SeenPiles seen(const Piles& piles, bool byOwner, const CardMask& open);
/// Piles that look like `piles`, with the unseen cards dealt at random.
Piles samplePiles(const SeenPiles& piles, Random& chance);

} // namespace rr
