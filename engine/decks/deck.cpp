#include "engine/decks/deck.h"

#include "engine/decks/unicode.h"

#include <algorithm>

namespace rr {

int deckSize(const CardCounts& cards) {
    std::int64_t size = 0;
    for (const auto& [id, count] : cards)
        size += std::max(count, 0);
    return static_cast<int>(std::min<std::int64_t>(size, INT32_MAX));
}

CardIds cardIds(const CardCounts& cards) {
    CardIds ids;
    for (const auto& [id, count] : cards)
        ids.insert(ids.end(), std::max(count, 0), id);
    return ids;
}

std::vector<DeckEntry> deckEntries(const CardSet& set, const CardCounts& cards) {
    std::vector<DeckEntry> entries;
    for (const auto& [id, count] : cards) {
        if (count > 0)
            entries.push_back({id, set.find(id), count});
    }
    std::ranges::stable_sort(entries, {}, [](const DeckEntry& entry) {
        return entry.card != nullptr ? entry.card->number : kMaxCardNumber + 1;
    });
    return entries;
}

std::string tidyDeckName(std::string_view name) {
    return trimmed(firstCharacters(trimmed(name), kMaxDeckName));
}

std::vector<BuiltInDeck> builtInDecks(const CardSet& set) {
    return {{Deck{set.game(), "standard", countCards(set.standardDeck())},
             Text{{{"en", "Standard"}, {"fr", "Standard"}}}}};
}

} // namespace rr
