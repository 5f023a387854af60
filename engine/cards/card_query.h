#pragma once

#include "engine/core/card_info.h"

#include <cstdint>

// The search language: words, "phrases", filters such as cost<=2, -not, or, and brackets.
namespace rr {

inline constexpr std::size_t kMaxQueryBytes = 1000;
inline constexpr int kMaxQueryDepth = 16;

enum class QueryKey : std::uint8_t {
    Words, ///< No key: anywhere on the card.
    Name,
    Text,
    Kind,
    Family,
    Stops,
    Keyword,
    When,
    Does,
    School, ///< Its values are the set's, so it takes any words.
    // Those that take a number
    Cost,
    Attack,
    Defence,
    Damage,
    Yield,
    Max,
    DefenceOrDamage, ///< "d", which starts both words in English and in French.
};

enum class Comparison : std::uint8_t { Equal, Unequal, Less, AtMost, More, AtLeast };

struct QueryTerm {
    QueryKey key = QueryKey::Words;
    Comparison comparison = Comparison::Equal;
    int number = 0;
    std::string words{}; ///< As typed.
    /// For a key with a fixed list of values, all that the words could be the start of.
    std::vector<std::string_view> values{};
    bool quoted = false; ///< The words are then taken as they are spelt.

    /// The same filter, in whichever language.
    [[nodiscard]] bool means(const QueryTerm& other) const;
};

struct QueryNode {
    enum class Type : std::uint8_t { Term, Not, All, Any };

    Type type = Type::All;
    QueryTerm term{};
    std::vector<QueryNode> parts{};
    std::size_t start = 0; ///< In bytes of the query.
    std::size_t end = 0;
};

struct QueryFault {
    std::size_t start = 0; ///< In bytes of the query.
    std::size_t end = 0;
    Text hint;
};

/// A broken query still has a meaning: that of its sound parts.
struct CardQuery {
    QueryNode root;
    std::optional<QueryFault> fault; ///< The first.
};

CardQuery parseQuery(std::string_view text);

/// Whether the query narrows by `filter`, such as "kind:troop", whatever else it asks.
bool queryHolds(std::string_view query, std::string_view filter);
/// The query without its filters on that key.
std::string withoutFilters(std::string_view query, QueryKey key);
/// Adds the filter in place of any other on its key, or takes it out if it is there.
std::string withFilterToggled(std::string_view query, std::string_view filter);

} // namespace rr
