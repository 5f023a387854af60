#pragma once

#include "engine/match/card_set.h"

namespace rr::sets {

/// The reading that the set takes of a variant, such as "own-turn" for "defeat".
std::string variantOf(const CardSet& set, std::string_view key);
/// Writes that reading in the document of an edit of `set`. The usual one is left out wherever the
/// built-in set leaves it out, so that going back to it gives back the hash.
void chooseVariant(Json& document, const CardSet& set, const std::string& key, const Json& reading);

/// Whether the set leaves out what we added to the rules that the game's designers wrote.
bool hasDesignersRules(const CardSet& set);
/// Takes our additions out, or else puts them back as the built-in set has them.
CardSetPtr withDesignersRules(const CardSet& set, bool wanted);

} // namespace rr::sets
