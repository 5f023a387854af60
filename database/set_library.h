#pragma once

#include "database/custom_set_store.h"
#include "engine/decks/deck.h"

// Finding a set among all that a user has.
namespace rr::db {

/// The first edition's sets in the order of the games, then the second's, then `customs`.
std::vector<CustomSet> withBuiltInSets(std::vector<CustomSet> customs);
/// The built-in set of that name, letter case aside, or null.
CardSetPtr builtInSetNamed(const std::string& name);

/// The id of the set in the library that has this one's name; else that of its edition.
std::string setIdIn(std::span<const CustomSet> library, const CardSet& set);
/// The set that the deck is played with. `library` comes from withBuiltInSets. A deck from before
/// decks knew their sets is of the first edition, unless it holds a custom set's cards. One whose
/// set is gone gets the set that knows most of its cards.
const CustomSet& setOfDeck(std::span<const CustomSet> library, const Deck& deck);

} // namespace rr::db
