#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// Finds one set's cards by plain words, in any of its languages, blind to case and accents.
/// Build it once: a search is then quick enough for every keystroke.
class CardSearch {
public:
    explicit CardSearch(CardSetPtr set);

    /// The cards that hold every word: matches by name first, then by permanent number. A query
    /// without words finds all cards. Any text is a valid query.
    [[nodiscard]] std::vector<const CardInfo*> find(std::string_view query) const;

private:
    struct Entry {
        const CardInfo* card;
        std::vector<std::string> names;
        std::string everything;
    };

    CardSetPtr set_;
    std::vector<Entry> entries_;
};

} // namespace rr
