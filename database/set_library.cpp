#include "database/set_library.h"

#include "engine/match/editions.h"

namespace rr::db {

std::vector<CustomSet> withBuiltInSets(std::vector<CustomSet> customs) {
    std::vector<CustomSet> library;
    for (const Edition edition : kEditions) {
        for (const CardSetPtr& set : setsOf(edition))
            library.push_back({{}, set, set});
    }
    std::ranges::move(customs, std::back_inserter(library));
    return library;
}

CardSetPtr builtInSetNamed(const std::string& name) {
    for (const CustomSet& builtIn : withBuiltInSets({})) {
        if (CustomSetStore::nameKey(name) == CustomSetStore::nameKey(builtIn.set->name()))
            return builtIn.set;
    }
    return nullptr;
}

std::string setIdIn(std::span<const CustomSet> library, const CardSet& set) {
    const auto isOfItsKind = [&](const CustomSet& custom) {
        return custom.set->game() == set.game() && editionOf(*custom.set) == editionOf(set);
    };
    auto found = std::ranges::find_if(library, [&](const CustomSet& custom) {
        return isOfItsKind(custom) && custom.set->name() == set.name();
    });
    // A draft or a match keeps its cards under the name that they had when it began.
    if (found == library.end())
        found = std::ranges::find_if(library, [&](const CustomSet& custom) {
            return isOfItsKind(custom) && std::ranges::count(custom.formerNames, set.name()) > 0;
        });
    return found == library.end() ? setIdOf(basisOf(set)) : found->id().toStdString();
}

const CustomSet& setOfDeck(std::span<const CustomSet> library, const Deck& deck) {
    const QString id = QString::fromStdString(deck.setId);
    const auto fitOf = [&](const CustomSet& custom) -> std::ptrdiff_t {
        if (custom.set->game() != deck.game)
            return -1;
        const std::ptrdiff_t unknown = std::ranges::count_if(deck.cards, [&](const auto& entry) {
            return entry.second > 0 && custom.set->find(entry.first) == nullptr;
        });
        if (!id.isEmpty())
            return custom.id() == id ? PTRDIFF_MAX : std::ssize(deck.cards) - unknown;
        // A designer's card may share its id with one of the second edition, which came later.
        const bool isSecond = custom.key.isEmpty() && !custom.id().isEmpty();
        return unknown == 0 && !isSecond && deck.awaitedSet == 0 ? 1 : 0;
    };
    const CustomSet& first = library[static_cast<std::size_t>(deck.game)];
    // Most decks stop here, whatever the number of sets.
    return id.isEmpty() && fitOf(first) == 1 ? first
                                             : *std::ranges::max_element(library, {}, fitOf);
}

} // namespace rr::db
