#include "tests/engine/support.h"

#include <set>

namespace rr::test {
namespace {

std::multiset<std::string> unordered(const Json& list) {
    const auto items = list.get<std::vector<std::string>>();
    return {items.begin(), items.end()};
}

void expectPart(const Json& expected, const Json& actual, const std::string& key) {
    const FailureNote note(key);
    if (key == "players") {
        for (std::size_t seat = 0; seat < expected.size(); ++seat)
            expectPart(expected[seat], actual[seat], std::to_string(seat));
    } else if (expected.is_array() && key != "deck") {
        QCOMPARE(unordered(actual), unordered(expected));
    } else if (expected.is_object()) {
        QVERIFY2(key != "board" || actual.size() == expected.size(), about(actual));
        for (const auto& field : expected.items()) {
            QVERIFY2(actual.contains(field.key()), about(field.key(), "in", actual));
            expectPart(field.value(), actual[field.key()], field.key());
        }
    } else {
        QCOMPARE(actual, expected);
    }
}

void runCase(const Json& example, const CardSetPtr& set) {
    const FailureNote note(example["name"].get<std::string>());
    Match match = load(example["position"], set);
    MoveReport report;
    for (const Json& move : example["moves"])
        QCOMPARE(refusal([&] { match.play(move.get<std::string>(), &report); }), "(accepted)");
    if (example.contains("acted")) {
        Json acted = Json::array();
        for (const Event& event : report.events) {
            if (event.type == EventType::AbilityActed)
                acted.push_back(match.describe(event)["card"]);
        }
        QCOMPARE(acted, example["acted"]);
    }
    const Json position = match.position();
    expectPart(example["expect"], position, "position");
    if (example.contains("legal")) {
        QCOMPARE(unordered(match.moves()), unordered(example["legal"]));
    }
    for (const Json& move : example.value("illegal", Json::array())) {
        const FailureNote detail(move);
        QVERIFY_THROWS_EXCEPTION(InputError, match.play(move.get<std::string>()));
        QCOMPARE(match.position(), position);
    }
}

/// Gives every card another id wherever one can stand.
void renameCards(Json& json, const std::string& key) {
    static const std::set<std::string> idKeys{"id",         "card",         "hand",  "known",
                                              "deck",       "discard",      "aside", "powers",
                                              "usedPowers", "playedPowers", "acted", "school"};
    static const std::set<std::string> moveKeys{"moves", "legal", "illegal"};
    if (json.is_structured()) {
        for (const auto& item : json.items())
            renameCards(item.value(), json.is_array() ? key : item.key());
    } else if (json.is_string()) {
        auto& text = json.get_ref<std::string&>();
        if (idKeys.contains(key))
            text.insert(0, "new-");
        for (const std::string_view verb : {"play ", "spit ", "discard ", "redraw "}) {
            if (moveKeys.contains(key) && text.starts_with(verb))
                text.insert(verb.size(), "new-");
        }
    }
}

/// A case may bring `variants` and `cards` of its own.
void runCasesOfAbilities(GameId game, bool renamed) {
    const std::string name(nameOf(game));
    Json base = parseJson(fixture("sets/" + name + "-format-3.json"));
    std::vector<Json> cases = fixtureLines("cases/" + name + "-abilities.jsonl");
    QCOMPARE_GE(cases.size(), 55U);
    if (renamed) {
        renameCards(base, "");
        std::ranges::for_each(cases, [](Json& example) { renameCards(example, ""); });
    }
    const CardSetPtr usual = CardSet::parse(base);
    for (const Json& example : cases) {
        Json document = base;
        document["variants"].update(example.value("variants", Json::object()));
        for (Json card : example.value("cards", Json::array())) {
            card["number"] = document["cards"].size() + 1;
            document["cards"].push_back(card);
        }
        runCase(example, document == base ? usual : CardSet::parse(document));
    }
}

/// Today's powers, among playing cards whose figures never change.
CardSetPtr powersAmongFixedCards(GameId game) {
    Json document = parseJson(fixture("sets/" + std::string(nameOf(game)) + "-format-3.json"));
    const Json shipped = CardSet::builtIn(game, Edition::Second)->json();
    for (const Json& card : shipped["cards"]) {
        if (card["kind"] == "power")
            document["cards"].push_back(card);
    }
    return CardSet::parse(document);
}

class WorkedCases : public QObject {
    Q_OBJECT

    std::vector<Json> cases;

private slots:
    void initTestCase_data() { addGameRows(); }

    void init() { cases = fixtureLines("cases/" + std::string(nameOf(currentGame())) + ".jsonl"); }

    void allHold() {
        QCOMPARE_GE(cases.size(), 52U);
        for (const Json& example : cases)
            runCase(example, CardSet::builtIn(currentGame()));
    }

    void ofAbilitiesHold() { runCasesOfAbilities(currentGame(), false); }

    void ofAbilitiesHoldWithEveryIdRenamed() { runCasesOfAbilities(currentGame(), true); }

    void ofEveryPowerHold() {
        const CardSetPtr set = powersAmongFixedCards(currentGame());
        CardIds tried;
        for (const Json& example :
             fixtureLines("cases/" + std::string(nameOf(currentGame())) + "-powers.jsonl")) {
            runCase(example, set);
            for (const Json& player : example["position"]["players"])
                std::ranges::copy(player.value("powers", CardIds{}), std::back_inserter(tried));
        }
        for (const CardInfo& card : set->cards())
            QVERIFY2(card.kind != "power" || std::ranges::count(tried, card.id) > 0,
                     about(card.id));
    }

    void holdWithEveryIdRenamed() {
        Json document = CardSet::builtIn(currentGame())->json();
        renameCards(document, "");
        const CardSetPtr set = CardSet::parse(document);
        QVERIFY(set->cards().front().id.starts_with("new-"));
        for (Json& example : cases) {
            renameCards(example, "");
            runCase(example, set);
        }
    }
};
RR_TEST_CLASS(WorkedCases);

} // namespace
} // namespace rr::test

#include "worked_cases_test.moc"
