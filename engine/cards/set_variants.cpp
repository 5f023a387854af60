#include "engine/cards/set_variants.h"

#include "engine/cards/set_edits.h"
#include "engine/cards/set_fields.h"
#include "engine/core/json.h"

namespace rr::sets {
namespace {

std::map<std::string, std::string> designersVariants(GameId game) {
    if (game == GameId::Ring)
        return {{"victory", "knockout"}, {"winded", "free-answer"}, {"redraw", "off"}};
    return {{"guards", "any"}, {"seal", "line"}, {"emptyDeck", "nothing"}, {"redraw", "off"}};
}

Json writtenVariant(const CardSet& set, const std::string& key) {
    const Json::json_pointer place("/variants/" + key);
    return set.json().contains(place) ? set.json().at(place) : Json();
}

std::string usualVariant(GameId game, const std::string& key) {
    return fieldNamed(houseFields(game), "variants." + key).usual;
}

} // namespace

std::string variantOf(const CardSet& set, std::string_view key) {
    const Json written = writtenVariant(set, std::string(key));
    return written.is_string() ? written.get<std::string>()
                               : usualVariant(set.game(), std::string(key));
}

void chooseVariant(Json& document, const CardSet& set, const std::string& key,
                   const Json& reading) {
    document["variants"][key] = reading;
    if (reading == usualVariant(set.game(), key) &&
        writtenVariant(*builtInBasis(set), key).is_null())
        document["variants"].erase(key);
}

bool hasDesignersRules(const CardSet& set) {
    return std::ranges::all_of(designersVariants(set.game()), [&](const auto& variant) {
        return variantOf(set, variant.first) == variant.second;
    });
}

CardSetPtr withDesignersRules(const CardSet& set, bool wanted) {
    Json document = set.json();
    for (const auto& [key, reading] : designersVariants(set.game()))
        chooseVariant(document, set, key, wanted ? reading : variantOf(*builtInBasis(set), key));
    return playableSet(std::move(document));
}

} // namespace rr::sets
