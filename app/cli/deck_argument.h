#pragma once

#include "engine/decks/list_reader.h"

namespace rr::cli {

class Library;

/// Reads a DECK: "-", a file, a built-in deck's name, a code or a saved deck's name, tried in that
/// order. Throws InputError if it is none of them, or names a deck of each game.
DeckReading readDeckArgument(Library& library, const std::string& argument,
                             std::optional<GameId> game);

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
