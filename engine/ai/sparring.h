#pragma once

#include "engine/core/random.h"
#include "engine/match/card_set.h"

namespace rr::ai {

/// What one match of training is played with.
struct Bout {
    CardSetPtr set;
    std::array<CardIds, 2> decks;
    std::array<CardIds, 2> powers;
};

/// Varies the matches on one set, so that a net learns what cards do and not one deck.
class Sparring {
public:
    struct Mix {
        int knownDecksInFive; ///< The others are random. With 5, all is standard.
        bool changedCards;    ///< Whether some matches have cards that no set has.
    };

    /// The set's standard deck is known, and so are those of `decks` that are legal in it.
    Sparring(CardSetPtr set, std::span<const CardIds> decks, const Mix& mix);

    /// Makes up one more set of changed cards, which takes the place of the oldest.
    void renew(Random& chance);
    /// Threads may call this together.
    [[nodiscard]] Bout next(Random& chance) const;

private:
    [[nodiscard]] CardIds pickDeck(const CardSet& set, Random& chance) const;

    CardSetPtr set_;
    Mix mix_;
    std::vector<CardIds> knownDecks_;
    std::vector<CardSetPtr> changedSets_;
};

} // namespace rr::ai
