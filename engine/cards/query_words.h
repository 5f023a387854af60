#pragma once

#include "engine/cards/card_query.h"

// The words of the search language, from resources/phrases/search.json and the word lists.
// All arguments are folded.
namespace rr {

/// "cost", "cout" and so on.
std::optional<QueryKey> queryKeyNamed(std::string_view word);
/// The key that the word is a typo away from.
std::optional<QueryKey> queryKeyMisspelt(std::string_view word);
/// The values of Kind, Family, Stops or Keyword that the words name, or else could be the start of,
/// or else are a typo away from. For When and Does, the triggers or effects whose name or printed
/// words hold them.
std::vector<std::string_view> queryValuesNamed(QueryKey key, std::string_view words);
/// The usual spelling of every key, with commas between them.
Text listOfQueryKeys();
/// A sentence on what the key takes.
Text hintOnQueryValues(QueryKey key);

/// Such as "kind:troop" or "type:troupe".
Text kindFilter(std::string_view kind);
/// Null stands for the core cards.
Text schoolFilter(const School* school);
Text costFilter(int cost, bool orMore);

struct QueryExample {
    std::string game;
    Text query;
    Text meaning;
};
/// What the help shows.
const std::vector<QueryExample>& queryExamples();

} // namespace rr
