#include "engine/cards/stale_wording.h"

#include "engine/cards/card_references.h"
#include "engine/core/json.h"
#include "engine/match/own_wording.h"

#include <fmt/format.h>

namespace rr::sets {
namespace {

/// A paper card's wording is all that it has, and no data can belie it.
bool mayGoStale(const Json& card) {
    return card.contains("wording") && card.value("paper", Json()) != true;
}

CardSetPtr withoutWordings(Json document) {
    for (Json& card : document["cards"])
        card.erase("wording");
    return CardSet::parse(document);
}

bool hasItsFigures(const Json& card) {
    try {
        Fields fields(card, "card");
        ownWording(fields, false);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Whether the wording takes that figure from the card, in every language.
bool followsFigure(const Json& wording, std::string_view pointer) {
    std::string gap = fmt::format("{{{}}}", pointer.substr(1));
    std::ranges::replace(gap, '/', '.');
    return std::all_of(wording.begin(), wording.end(), [&](const Json& words) {
        return words.is_string() && words.get<std::string>().find(gap) != std::string::npos;
    });
}

} // namespace

void dropStaleWordings(Json& document, const CardSet& before, std::string_view id,
                       std::string_view pointer) {
    const auto isAbout = [&](std::string_view field) { return pointer.starts_with(field); };
    Json& cards = document["cards"];
    // To find out takes two readings of the set, which typing should not wait for.
    const bool isInNoText =
        std::ranges::any_of(
            std::array{"/wording", "/flavour", "/subtitle", "/art", "/cost", "/deck"}, isAbout) ||
        (isAbout("/name") && cardsNaming(before, id).empty());
    if (isInNoText || std::none_of(cards.begin(), cards.end(), mayGoStale))
        return;
    const CardSetPtr was = withoutWordings(before.json());
    const CardSetPtr now = withoutWordings(document);
    for (Json& card : cards) {
        const CardInfo* old = was->find(card["id"].get<std::string>());
        if (!mayGoStale(card) || old == nullptr)
            continue;
        const bool isExcused = old->id == id && (isAbout("/name") || isAbout("/feminine") ||
                                                 followsFigure(card["wording"], pointer));
        const bool readsOtherwise = old->note.byLanguage != now->find(old->id)->note.byLanguage;
        if (old->paper || !hasItsFigures(card) || (readsOtherwise && !isExcused))
            card.erase("wording");
    }
}

} // namespace rr::sets
