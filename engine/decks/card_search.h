#pragma once

#include "engine/match/card_set.h"

namespace rr {

/// Finds one set's cards by plain words, in any of its languages, blind to case and accents.
/// Build it once: a search is then quick enough for every keystroke.
class CardSearch {
public:
    explicit CardSearch(CardSetPtr set);

    /// The cards that hold every word: matches by name first, then by permanent number. A blank
    /// query finds all cards, and one of signs alone, such as "♥", those that show it.
    [[nodiscard]] std::vector<const CardInfo*> find(std::string_view query) const;

private:
    struct Entry {
        const CardInfo* card;
        std::vector<std::string> names;
        std::string words; ///< Folded, each after a space.
        std::string printed;
    };

    CardSetPtr set_;
    std::vector<Entry> entries_;
};

} // namespace rr
