#pragma once

#include "engine/match/legality.h"

namespace rr {

/// The most copies of one card that a list, a code or a saved deck may hold.
inline constexpr int kMaxListedCopies = 9999;
/// In characters. What was stored before these limits may be longer.
inline constexpr int kMaxDeckName = 100;
inline constexpr int kMaxDeckNotes = 10'000;
inline constexpr int kMaxDeckTags = 200; ///< All together, with their commas.

/// A deck as someone built it: it may be unfinished or illegal, and hold cards of no known set.
struct Deck {
    GameId game = GameId::Affinage;
    std::string name;
    CardCounts cards;
    /// The number of the set that its code named, while that set is not at hand; else 0. Until then
    /// its cards are the built-in set's of the same numbers. See withCardsOf.
    int awaitedSet = 0;
    /// The set that it was built for: an edition's setIdOf, or a custom set's key.
    std::string setId{};

    bool operator==(const Deck&) const = default;
};

struct DeckEntry {
    std::string id;
    const CardInfo* card = nullptr; ///< Null if the set has no such card.
    int count = 0;
};

/// With any leader: see sizeOf.
int deckSize(const CardCounts& cards);
/// One id for each copy, as a Record wants them.
CardIds cardIds(const CardCounts& cards);
/// In order of permanent number, then the unknown cards by id. Counts of 0 are left out.
std::vector<DeckEntry> deckEntries(const CardSet& set, const CardCounts& cards);

/// The name without control characters or outer spaces, cut to kMaxDeckName.
std::string tidyDeckName(std::string_view name);

/// A deck that ships with the game.
struct BuiltInDeck {
    Deck deck; ///< Its name is permanent, such as "standard".
    Text title;
    Text plan; ///< A line on how to play it.

    /// By its name or a title, whatever the case and accents.
    [[nodiscard]] bool isCalled(std::string_view name) const;
};

/// Those of the edition that the set grew from, the standard deck first. With a custom set, the
/// others may not be legal.
std::vector<BuiltInDeck> builtInDecks(const CardSet& set);
/// Those of every edition. Only the name "standard" comes more than once.
std::vector<BuiltInDeck> builtInDecks(GameId game);

} // namespace rr
