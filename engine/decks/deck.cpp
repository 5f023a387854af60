#include "engine/decks/deck.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"
#include "engine/match/editions.h"

#include <fmt/format.h>

#include <algorithm>

namespace rr {
namespace {

std::vector<BuiltInDeck> readBuiltInDecks(GameId game, Edition edition) {
    constexpr std::size_t kLongest = 400;
    const Json json = parseJson(embeddedFile(
        fmt::format("decks/{}{}.json", nameOf(game), edition == Edition::First ? "" : "-2")));
    std::vector<BuiltInDeck> decks;
    for (Fields& entry : Fields(json, "built-in").objects("decks", kLongest)) {
        Deck deck{game, entry.string("name"), {}, 0, setIdOf(edition)};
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
    using enum GameId;
    using enum Edition;
    static const std::array first{readBuiltInDecks(Affinage, First), readBuiltInDecks(Ring, First)};
    static const std::array second{readBuiltInDecks(Affinage, Second),
                                   readBuiltInDecks(Ring, Second)};
    std::vector<BuiltInDeck> decks =
        (basisOf(set) == First ? first : second)[static_cast<int>(set.game())];
    decks.front().deck.cards = countCards(set.standardDeck());
    return decks;
}

std::vector<BuiltInDeck> builtInDecks(GameId game) {
    std::vector<BuiltInDeck> all;
    for (const Edition edition : kEditions)
        std::ranges::move(builtInDecks(*CardSet::builtIn(game, edition)), std::back_inserter(all));
    return all;
}

} // namespace rr
