#pragma once

#include "engine/decks/deck.h"

namespace rr {

/// Past every number that setNumberOf gives. The first edition's is 0.
inline constexpr int kSecondEditionNumber = 65536;

/// The one code of these cards, legal or not. readDeck reads it.
std::string deckCode(const CardSet& set, const CardCounts& cards);

/// The same, but a deck that awaits a set keeps the code that it came as.
std::string codeOfDeck(const CardSet& set, const Deck& deck);

/// What stands for a custom set of that name in a code: 1 to 65,535.
int setNumberOf(std::string_view name);
/// Whether the deck has a card that is known only by its number, such as "card-41".
bool hasNumberedCards(const Deck& deck);
/// The deck as its code reads with `set`, which is the set that it awaited, if any.
Deck withCardsOf(const CardSet& set, const Deck& deck);

struct CodeReading {
    enum class Status : std::uint8_t { Read, Damaged, TooNew };

    Status status = Status::Damaged;
    Deck deck;             ///< A number that the set lacks becomes an id such as "card-41".
    bool otherSet = false; ///< Made with another set than the one it was read with.
    int setNumber = 0;     ///< Of the set that it was made with.

    /// Empty for the code of a custom set.
    [[nodiscard]] std::optional<Edition> edition() const;
};

/// The text with its codes as they were before mail or a word processor wrapped, spaced or
/// "corrected" them. Only a code whose checksum then holds is touched. Lines keep their numbers.
std::string withCodesMended(std::string_view text);
/// The parts of `text` that look like codes, sound or not.
std::vector<std::string_view> findDeckCodes(std::string_view text);
/// `sets` holds one set for each game.
CodeReading readDeckCode(std::string_view code, std::span<const CardSetPtr> sets);

} // namespace rr
