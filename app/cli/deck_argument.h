#pragma once

#include "engine/decks/list_reader.h"

namespace rr::db {
struct SavedDeck;
}

namespace rr::cli {

class Library;

/// Reads a DECK: "-", a file, a built-in deck's name, a code or a saved deck's name, tried in that
/// order. Throws InputError if it is none of them, or names a deck of each game.
DeckReading readDeckArgument(Library& library, const std::string& argument,
                             std::optional<GameId> game);

/// The same, for a command's first deck: without `--set`, a code brings its own set if the library
/// has it.
DeckReading readDeckAndItsSet(Library& library, const std::string& argument,
                              std::optional<GameId> game);
/// Throws InputError unless exactly one saved deck is meant.
db::SavedDeck savedDeckNamed(Library& library, const std::string& name, std::optional<GameId> game);
/// A saved deck's cards that are known only by number are those of `--set`, if it fits.
Deck withChosenSet(Library& library, const Deck& deck);

/// The messages in English.
std::vector<std::string> described(Library& library, const std::vector<ListMessage>& messages);

/// Reads the values of "A,B,C". A name or a path may hold commas too, so a part that is refused is
/// tried again with the next.
std::vector<DeckReading> readDeckArguments(Library& library, const std::string& arguments,
                                           GameId game);

/// What `deck check` says of a deck.
struct DeckCheck {
    DeckCheck(Library& library, const DeckReading& reading);

    [[nodiscard]] Json json() const;

    const CardSet& set;
    const DeckReading& reading;
    bool wasRead;
    bool legal;
    std::vector<std::string> problems;
    std::vector<std::string> notes;
};

} // namespace rr::cli
