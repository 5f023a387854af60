#pragma once

#include "engine/decks/deck.h"

namespace rr::db {
class Database;
}

namespace rr::app {

/// The built-in decks for the set, named in that language, then the user's decks of its game.
std::vector<Deck> decksForSet(db::Database& stored, const CardSet& set,
                              const std::string& language);

} // namespace rr::app
