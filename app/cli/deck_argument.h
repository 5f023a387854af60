#pragma once

#include "engine/decks/list_reader.h"

namespace rr::cli {

class Library;

/// Reads a DECK: "-", a file, a built-in deck's name, a code or a saved deck's name, tried in that
/// order. Throws InputError if it is none of them, or names a deck of each game.
DeckReading readDeckArgument(Library& library, const std::string& argument,
                             std::optional<GameId> game);

/// The messages in English.
std::vector<std::string> described(const std::vector<ListMessage>& messages);

} // namespace rr::cli
