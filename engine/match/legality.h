#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// One way in which a deck is not legal.
struct DeckFault {
    enum class Type : std::uint8_t {
        UnknownCard,
        StartingCard,
        TooManyCopies,
        TooFew,
        TooMany,
        NotForDecks, ///< A token, a power, or a card that is only paper.
        SecondLeader,
        WrongSchool,
    };

    Type type;
    std::string card; ///< The id, but for a fault of the deck's size.
    int count = 0;    ///< Copies of the card, or cards in the deck.
    int limit = 0;

    bool operator==(const DeckFault&) const = default;
};

/// Copies by card id.
using CardCounts = std::map<std::string, int, std::less<>>;

CardCounts countCards(const CardIds& cards);
/// The deck's first leader, or null.
const CardInfo* leaderOf(const CardSet& set, const CardCounts& deck);
/// How many of its cards count towards its size: all but the leaders.
int sizeOf(const CardSet& set, const CardCounts& deck);
/// Whether a deck with that leader, or with none, may draw the card.
bool suits(const CardInfo& card, const CardInfo* leader);
/// Empty for a legal deck. The `borrowed` cards may be of any school.
std::vector<DeckFault> deckFaults(const CardSet& set, const CardCounts& deck,
                                  const CardIds& borrowed = {});
Text describe(const DeckFault& fault);
/// Throws InputError, which starts with `label` and names the first fault.
void requireLegal(const CardSet& set, const CardIds& deck, const Text& label,
                  const CardIds& borrowed = {});

} // namespace rr
