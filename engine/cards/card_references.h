#pragma once

#include "engine/core/json.h"
#include "engine/match/card_set.h"

// A card names another when it aims at it, or makes it as a token.
namespace rr::sets {

/// Where the card's document, sound or not, holds another card's id.
std::vector<Json::json_pointer> referencesIn(const Json& card);
/// The set's cards that name this one, itself aside.
std::vector<const CardInfo*> cardsNaming(const CardSet& set, std::string_view id);

} // namespace rr::sets
