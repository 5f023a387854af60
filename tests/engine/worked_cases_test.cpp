#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

std::multiset<std::string> unordered(const Json& list) {
    const auto items = list.get<std::vector<std::string>>();
    return {items.begin(), items.end()};
}

void expectPart(const Json& expected, const Json& actual, const std::string& key) {
    SCOPED_TRACE(key);
    if (key == "players") {
        for (std::size_t seat = 0; seat < expected.size(); ++seat)
            expectPart(expected[seat], actual[seat], std::to_string(seat));
    } else if (expected.is_array() && key != "deck") {
        EXPECT_EQ(unordered(actual), unordered(expected));
    } else if (expected.is_object()) {
        EXPECT_TRUE(key != "board" || actual.size() == expected.size()) << actual;
        for (const auto& field : expected.items()) {
            ASSERT_TRUE(actual.contains(field.key())) << field.key() << " in " << actual;
            expectPart(field.value(), actual[field.key()], field.key());
        }
    } else {
        EXPECT_EQ(actual, expected);
    }
}

void runCase(const Json& example, const CardSetPtr& set) {
    SCOPED_TRACE(example["name"].get<std::string>());
    Match match = load(example["position"], set);
    for (const Json& move : example["moves"])
        ASSERT_EQ(refusal([&] { match.play(move.get<std::string>()); }), "(accepted)");
    const Json position = match.position();
    expectPart(example["expect"], position, "position");
    if (example.contains("legal")) {
        EXPECT_EQ(unordered(match.moves()), unordered(example["legal"]));
    }
    for (const Json& move : example.value("illegal", Json::array())) {
        EXPECT_THROW(match.play(move.get<std::string>()), InputError) << move;
        EXPECT_EQ(match.position(), position);
    }
}

/// Gives every card another id wherever one can stand.
void renameCards(Json& json, const std::string& key) {
    static const std::set<std::string> idKeys{"id", "card", "hand", "known", "deck", "discard"};
    static const std::set<std::string> moveKeys{"moves", "legal", "illegal"};
    if (json.is_structured()) {
        for (const auto& item : json.items())
            renameCards(item.value(), json.is_array() ? key : item.key());
    } else if (json.is_string()) {
        auto& text = json.get_ref<std::string&>();
        if (idKeys.contains(key))
            text.insert(0, "new-");
        for (const std::string_view verb : {"play ", "spit ", "discard "}) {
            if (moveKeys.contains(key) && text.starts_with(verb))
                text.insert(verb.size(), "new-");
        }
    }
}

class WorkedCases : public testing::TestWithParam<GameId> {
protected:
    std::vector<Json> cases = fixtureLines("cases/" + std::string(nameOf(GetParam())) + ".jsonl");
};

TEST_P(WorkedCases, AllHold) {
    ASSERT_GE(cases.size(), 52U);
    for (const Json& example : cases)
        runCase(example, CardSet::builtIn(GetParam()));
}

TEST_P(WorkedCases, HoldWithEveryIdRenamed) {
    Json document = CardSet::builtIn(GetParam())->json();
    renameCards(document, "");
    const CardSetPtr set = CardSet::parse(document);
    ASSERT_TRUE(set->cards().front().id.starts_with("new-"));
    for (Json& example : cases) {
        renameCards(example, "");
        runCase(example, set);
    }
}

INSTANTIATE_TEST_SUITE_P(, WorkedCases, testing::ValuesIn(kGames), gameName);

} // namespace
} // namespace rr::test
