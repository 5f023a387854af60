#pragma once

#include "engine/decks/deck.h"

namespace rr {

/// Both depend only on the deck's name and counts, are UTF-8, and read back with readDeck.
std::string deckText(const CardSet& set, const Deck& deck, std::string_view language = "en");
/// No cell of it is a formula to a spreadsheet.
std::string deckCsv(const CardSet& set, const Deck& deck, std::string_view language = "en",
                    char separator = ',');

} // namespace rr
