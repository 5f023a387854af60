#include "engine/decks/deck.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"

#include <algorithm>

namespace rr {
namespace {

std::vector<BuiltInDeck> readBuiltInDecks(GameId game) {
    constexpr std::size_t kLongest = 400;
    const Json json = parseJson(embeddedFile("decks/" + std::string(nameOf(game)) + ".json"));
    std::vector<BuiltInDeck> decks;
    for (Fields& entry : Fields(json, "built-in").objects("decks", kLongest)) {
        Deck deck{game, entry.string("name"), {}};
        Fields cards = entry.object("cards");
        for (const std::string& id : cards.keys())
            deck.cards[id] = cards.integer(id, 1, kMaxCopiesInDeck);
        decks.push_back({deck, entry.text("title", kLongest), entry.text("plan", kLongest)});
    }
    return decks;
}

} // namespace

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

bool BuiltInDeck::isCalled(std::string_view name) const {
    const std::string wanted = folded(name);
    return folded(deck.name) == wanted ||
           std::ranges::any_of(title.byLanguage,
                               [&](const auto& entry) { return folded(entry.second) == wanted; });
}

std::vector<BuiltInDeck> builtInDecks(const CardSet& set) {
    static const std::array shipped{readBuiltInDecks(GameId::Affinage),
                                    readBuiltInDecks(GameId::Ring)};
    std::vector<BuiltInDeck> decks = shipped[static_cast<int>(set.game())];
    decks.front().deck.cards = countCards(set.standardDeck());
    return decks;
}

} // namespace rr
