#pragma once

#include "engine/match/card_set.h"

// Ids for cards that have only a name. Decks keep cards by id, so an id must never pass from one
// card to another.
namespace rr::sets {

/// An id made from the name, that none of the document's cards has.
std::string freshId(const Json& cards, std::string_view name);

/// Gives an id to each of a table's cards that lacks one, whatever the order of the rows: that of
/// the card of `earlier` with its name, or else one made from the name. Throws InputError, with
/// the card's entry of `lines`, if two such cards have the same name.
void giveIds(Json& cards, const CardSet& earlier, std::span<const int> lines);

/// Where a table's card names another by its name, in any language, this puts that card's id.
void nameCardsById(Json& cards);

} // namespace rr::sets
