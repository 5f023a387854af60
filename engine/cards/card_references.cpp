#include "engine/cards/card_references.h"

namespace rr::sets {
namespace {

void gatherReferences(const Json& value, const Json::json_pointer& place,
                      std::vector<Json::json_pointer>& found) {
    for (const auto& item : value.items()) {
        if (item.value().is_structured())
            gatherReferences(item.value(), place / item.key(), found);
        else if (item.key() == "card" && item.value().is_string())
            found.push_back(place / item.key());
    }
}

} // namespace

std::vector<Json::json_pointer> referencesIn(const Json& card) {
    std::vector<Json::json_pointer> found;
    for (const std::string key : {"target", "effects", "abilities"}) {
        if (card.contains(key))
            gatherReferences(card[key], Json::json_pointer() / key, found);
    }
    return found;
}

std::vector<const CardInfo*> cardsNaming(const CardSet& set, std::string_view id) {
    std::vector<const CardInfo*> naming;
    for (const Json& card : set.json().at("cards")) {
        const auto isIt = [&](const Json::json_pointer& place) { return card[place] == id; };
        if (card.at("id") != id && std::ranges::any_of(referencesIn(card), isIt))
            naming.push_back(set.find(card.at("id").get<std::string>()));
    }
    return naming;
}

} // namespace rr::sets
