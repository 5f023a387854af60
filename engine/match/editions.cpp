#include "engine/match/editions.h"

#include "engine/core/embedded.h"
#include "engine/core/json.h"

#include <fmt/format.h>

namespace rr {

std::optional<Edition> editionOf(const CardSet& set) {
    if (set.name() == CardSet::builtIn(set.game())->name())
        return Edition::First;
    // A set of the first format may have taken the name before it was reserved.
    if (set.format() > kFirstSetFormat &&
        set.name() == CardSet::builtIn(set.game(), Edition::Second)->name())
        return Edition::Second;
    return std::nullopt;
}

bool isShipped(const CardSet& set) {
    const std::optional<Edition> edition = editionOf(set);
    return edition && set.json() == CardSet::builtIn(set.game(), *edition)->json();
}

Edition basisOf(const CardSet& set) {
    // Not by its cards: a designer's own may well share an id and a number with a later one.
    const bool sharesSchool = std::ranges::any_of(set.schools(), [&](const School& school) {
        return CardSet::builtIn(set.game(), Edition::Second)->school(school.id) != nullptr;
    });
    return sharesSchool ? Edition::Second : editionOf(set).value_or(Edition::First);
}

CardSetPtr shippedSet(GameId game, std::string_view hash) {
    for (const Edition edition : kEditions) {
        if (const CardSetPtr& set = CardSet::builtIn(game, edition); set->hash() == hash)
            return set;
    }
    // A record of a built-in set does not carry its cards, so a retuned set leaves its file behind.
    const std::string path = fmt::format("cards/{}-{}.json", nameOf(game), hash);
    const auto retired = std::ranges::find(embeddedFiles(), path, &EmbeddedFile::path);
    if (retired == embeddedFiles().end())
        return nullptr;
    const CardSetPtr set = CardSet::parse(parseJson(retired->bytes));
    return set->hash() == hash ? set : nullptr;
}

std::vector<CardSetPtr> setsOf(Edition edition) {
    std::vector<CardSetPtr> sets;
    sets.reserve(kGames.size());
    for (const GameId game : kGames)
        sets.push_back(CardSet::builtIn(game, edition));
    return sets;
}

std::string setIdOf(Edition edition) {
    return edition == Edition::First ? "" : std::to_string(static_cast<int>(edition));
}

Text setTitle(const CardSet& set) {
    const std::optional<Edition> edition = editionOf(set);
    if (!edition)
        return verbatim(set.name());
    return phrase(edition == Edition::First ? "edition.first" : "edition.second");
}

} // namespace rr
