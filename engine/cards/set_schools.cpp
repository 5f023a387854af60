#include "engine/cards/set_schools.h"

#include "engine/cards/card_ids.h"
#include "engine/cards/set_edits.h"
#include "engine/cards/set_fields.h"
#include "engine/core/json.h"
#include "engine/core/unicode.h"

namespace rr::sets {
namespace {

std::size_t placeOfSchool(const CardSet& set, std::string_view id) {
    const School* school = set.school(id);
    if (school == nullptr)
        throw InputError(phrase("set.unknown-school", {excerpt(id)}));
    return school - set.schools().data();
}

Json& addSchool(Json& document, const Text& name) {
    Json& schools = document["schools"];
    if (schools.size() >= kMaxSchools)
        throw InputError(phrase("workshop.many-schools", kMaxSchools));
    const std::vector<std::string> colours = schoolFields().back().options;
    const std::string id = freshId(schools, name.in("en"));
    schools.push_back({{"id", id},
                       {"name", name.byLanguage},
                       {"colour", colours[schools.size() % colours.size()]}});
    return schools.back();
}

const Json* schoolCalled(const Json& document, const std::string& words) {
    if (!document.contains("schools"))
        return nullptr;
    const auto isIt = [&](const Json& name) {
        return name.is_string() && caseFolded(name.get<std::string>()) == caseFolded(words);
    };
    const Json& schools = document["schools"];
    auto found = std::find_if(schools.begin(), schools.end(),
                              [&](const Json& school) { return isIt(school["id"]); });
    if (found == schools.end())
        found = std::find_if(schools.begin(), schools.end(), [&](const Json& school) {
            return std::any_of(school["name"].begin(), school["name"].end(), isIt);
        });
    return found == schools.end() ? nullptr : &*found;
}

} // namespace

CardSetPtr withNewSchool(const CardSet& set, const Text& name) {
    Json document = set.json();
    addSchool(document, name);
    return CardSet::parse(document);
}

Json schoolDocument(const CardSet& set, std::string_view id) {
    return withTextsByLanguage(set.json().at("schools").at(placeOfSchool(set, id)));
}

CardSetPtr withSchoolValue(const CardSet& set, std::string_view id, std::string_view key,
                           const std::string& value) {
    Json school = schoolDocument(set, id);
    const Json::json_pointer place(fieldNamed(schoolFields(), key).pointer);
    school[place] = value;
    if (value.empty())
        school[place.parent_pointer()].erase(place.back());
    Json document = set.json();
    document["schools"][placeOfSchool(set, id)] = school;
    requireRoom(document, &set);
    return CardSet::parse(document);
}

CardSetPtr withoutSchool(const CardSet& set, std::string_view id) {
    Json document = set.json();
    document["schools"].erase(placeOfSchool(set, id));
    if (document["schools"].empty())
        document.erase("schools");
    for (Json& card : document["cards"]) {
        if (card.value("school", Json()) == id)
            card.erase("school");
    }
    return playableSet(std::move(document));
}

void enrolCards(Json& document, GameId game, std::vector<Problem>& notes) {
    // Adding a field to the document may move its cards.
    for (std::size_t place = 0; place < document["cards"].size(); ++place) {
        const std::string words = document["cards"][place].value("school", "");
        if (words.empty())
            continue;
        const Json* school = schoolCalled(document, words);
        if (school == nullptr) {
            const Json* ours = schoolCalled(CardSet::builtIn(game, Edition::Second)->json(), words);
            Json& added = addSchool(document, verbatim(words));
            if (ours != nullptr)
                added = *ours;
            school = &added;
            notes.push_back({phrase("table.new-school", {excerpt(words)})});
        }
        document["cards"][place]["school"] = school->at("id");
    }
}

} // namespace rr::sets
