#pragma once

#include "engine/cards/card_query.h"
#include "engine/match/card_set.h"

#include <set>

namespace rr {

/// Finds one set's cards, in any of its languages, blind to case and accents. Build it once: a
/// search is then quick enough for every keystroke.
class CardSearch {
public:
    explicit CardSearch(CardSetPtr set);

    /// The cards that fit: those whose names match the query's words first, then by permanent
    /// number. A blank query finds all cards, and signs alone, such as "♥", those that show them.
    /// A word that no card has finds those with the nearest word, a typo or two away, unless it is
    /// quoted or ruled out.
    [[nodiscard]] std::vector<const CardInfo*> find(const CardQuery& query) const;

private:
    struct Entry {
        const CardInfo* card;
        std::vector<std::string> names; ///< Folded, without spaces.
        std::string rules;              ///< Folded, each word after a space.
        std::string words;              ///< The same, for all that the card says.
        std::string signs;              ///< What is printed, by foldedWithSigns.
        std::string printed;
    };
    /// One flag for each entry.
    using Hits = std::vector<bool>;

    [[nodiscard]] Hits hitsOf(const QueryNode& node, bool forgives) const;
    [[nodiscard]] Hits hitsOfWords(const QueryTerm& term) const;
    [[nodiscard]] Hits hitsOfSchool(const QueryTerm& term) const;
    [[nodiscard]] Hits hitsOfTypo(const QueryTerm& term) const;

    CardSetPtr set_;
    std::vector<Entry> entries_;
    std::set<std::string, std::less<>> vocabulary_; ///< Every entry's names and words.
};

} // namespace rr
