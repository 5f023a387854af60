#pragma once

#include "engine/decks/deck.h"

namespace rr {

/// The one code of these cards, legal or not. readDeck reads it.
std::string deckCode(const CardSet& set, const CardCounts& cards);

struct CodeReading {
    enum class Status : std::uint8_t { Read, Damaged, TooNew };

    Status status = Status::Damaged;
    Deck deck;             ///< A number that the set lacks becomes an id such as "card-41".
    bool otherSet = false; ///< Made with another set than the one it was read with.
};

/// The parts of `text` that look like codes, sound or not.
std::vector<std::string_view> findDeckCodes(std::string_view text);
/// `sets` holds one set for each game.
CodeReading readDeckCode(std::string_view code, std::span<const CardSetPtr> sets);

} // namespace rr
