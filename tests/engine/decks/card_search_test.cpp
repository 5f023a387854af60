#include "engine/cards/card_search.h"

#include "engine/cards/query_words.h"
#include "engine/cards/rulings.h"
#include "engine/core/unicode.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::vector<std::string> searched(GameId game, std::string_view query) {
    static const std::array searches{CardSearch(CardSet::builtIn(GameId::Affinage)),
                                     CardSearch(CardSet::builtIn(GameId::Ring))};
    std::vector<std::string> ids;
    for (const CardInfo* card : searches[static_cast<int>(game)].find(parseQuery(query)))
        ids.push_back(card->id);
    return ids;
}

TEST(CardSearch, IsBlindToLanguageCaseAndAccents) {
    for (const char* query :
         {"ÉPONGE", "eponge", "e\u0301ponge", "coup d’ép", "sponge cold", "ponge"})
        EXPECT_THAT(searched(GameId::Ring, query), ElementsAre("sponge")) << query;
    EXPECT_THAT(searched(GameId::Affinage, "troupe de base"), ElementsAre("recruit"));
    EXPECT_EQ(folded("Coup d’Œil !"), "coup d oeil");
}

TEST(CardSearch, FindsKindsAndRulesTextAfterNames) {
    EXPECT_THAT(searched(GameId::Affinage, "sortilège"),
                ElementsAre("rewind", "sabotage", "blockade", "mould", "hasten"));
    const std::vector<std::string> hooks = searched(GameId::Ring, "hook");
    EXPECT_THAT(std::vector(hooks.begin(), hooks.begin() + 2), ElementsAre("hook", "check-hook"));
    EXPECT_THAT(hooks, Contains("block"));
    EXPECT_THAT(searched(GameId::Ring, "recovery draw"), ElementsAre("corner-talk"));
}

TEST(CardSearch, EveryCardComesFirstUnderItsOwnName) {
    for (const GameId game : kGames) {
        for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
            for (const auto& [language, name] : card.name.byLanguage) {
                EXPECT_FALSE(parseQuery(name).fault) << name;
                EXPECT_EQ(searched(game, name).at(0), card.id) << name;
            }
        }
    }
}

TEST(CardSearch, AnyTextIsAQuery) {
    for (const char* query : {" ", "(", "\"", "-", "or", "()"})
        EXPECT_THAT(searched(GameId::Ring, query), SizeIs(20)) << query;
    for (const char* query : {"%", "_", "\\", "zzz"})
        EXPECT_THAT(searched(GameId::Ring, query), IsEmpty()) << query;
    EXPECT_THAT(searched(GameId::Ring, "(\"sway%"), ElementsAre("sway"));
    EXPECT_THAT(searched(GameId::Ring, "♥"), Contains("sponge"));

    const std::array<std::string_view, 20> pieces{"(", ")",    "\"", "-", " ", "or", "cost",
                                                  ":", "<",    "=",  "2", "«", "é",  "kind",
                                                  "t", "\xC3", "+",  "!", "≤", "and"};
    Random chance(5);
    for (int round = 0; round < 1500; ++round) {
        std::string query;
        for (int piece = chance.below(12); piece > 0; --piece)
            query += pieces[chance.below(pieces.size())];
        const CardQuery parsed = parseQuery(query);
        EXPECT_LE(parsed.fault.value_or(QueryFault{}).end, query.size()) << query;
        EXPECT_LE(searched(GameId::Ring, withFilterToggled(query, "cost:3")).size(), 20U);
    }
}

TEST(CardQueries, FilterByFigures) {
    for (const char* query :
         {"kind:troop cost<=2 attack>0 defence<1",
          "TYPE:Troupe coût ≤ 2 attaque>=1 défense\u00a0: 0", "kind=tro cost:<3 att!=0 defense<=0"})
        EXPECT_THAT(searched(GameId::Affinage, query), ElementsAre("recruit", "fighter")) << query;
    EXPECT_THAT(searched(GameId::Affinage, "cost:4+"), ElementsAre("siesta"));
    EXPECT_THAT(searched(GameId::Affinage, "defence>-1"), SizeIs(10));
    EXPECT_THAT(searched(GameId::Ring, "stops:hook"),
                ElementsAre("block", "step-back", "sway", "check-hook", "pull-counter"));
    EXPECT_THAT(searched(GameId::Ring, "dégâts>3"), ElementsAre("haymaker"));
}

TEST(CardQueries, CombineWithNotOrAndBrackets) {
    EXPECT_THAT(searched(GameId::Ring, "kind:dodge -stops:hook"), ElementsAre("slip"));
    EXPECT_THAT(searched(GameId::Ring, "kind:dodge cost:0 or damage:5"),
                ElementsAre("haymaker", "slip"));
    EXPECT_THAT(searched(GameId::Ring, "kind:dodge (cost:0 OU cost:2)"),
                ElementsAre("slip", "sway"));
    EXPECT_THAT(searched(GameId::Ring, "cost:0 -(kind:dodge or draw)"), ElementsAre("breather"));
    EXPECT_THAT(searched(GameId::Ring, "cost:0 kind!=recovery"), ElementsAre("slip"));
    EXPECT_THAT(searched(GameId::Ring, "«\u00a0cold sponge\u00a0»"), ElementsAre("sponge"));
    EXPECT_THAT(searched(GameId::Ring, "\"sponge cold\""), IsEmpty());
    EXPECT_THAT(searched(GameId::Ring, "name:hook"), ElementsAre("hook", "check-hook"));
}

TEST(CardQueries, AFaultIsShownAtItsSpot) {
    const auto expectFault = [](const std::string& query, std::string_view spot, std::size_t start,
                                std::string_view hint) {
        const std::optional<QueryFault> fault = parseQuery(query).fault;
        ASSERT_TRUE(fault) << query;
        EXPECT_EQ(fault->start, start) << query;
        EXPECT_EQ(query.substr(fault->start, fault->end - fault->start), spot) << query;
        EXPECT_THAT(fault->hint.in("en"), HasSubstr(hint)) << query;
        EXPECT_NE(fault->hint.in("fr"), fault->hint.in("en"));
    };
    expectFault("jab colour:red", "colour", 4, "kind");
    expectFault("cost<=two", "two", 6, "whole number");
    expectFault("cost:99999999999", "99999999999", 5, "whole number");
    expectFault("jab cost<", "cost<", 4, "whole number");
    expectFault("kind:dragon", "dragon", 5, "troop");
    expectFault("kind>troop", "kind>", 0, "numbers");
    expectFault("a (b or c", "(", 2, "not closed");
    expectFault("a) b", ")", 1, "never opened");
    expectFault("a \"b", "\"", 2, "not closed");
    expectFault("a or", "or", 2, "each side");
    expectFault("a - b", "-", 2, "minus");
    expectFault("<3", "<", 0, "goes after");
    expectFault(std::string(500, '('), "(", 17, "16 deep");
    expectFault(std::string(1'000'000, 'a'), "", 0, "1000 bytes");
    EXPECT_THAT(searched(GameId::Ring, "haymaker cost<"), ElementsAre("haymaker"));
}

TEST(CardQueries, ChipsWriteTheQuery) {
    EXPECT_EQ(withFilterToggled("mine", "kind:troop"), "mine kind:troop");
    EXPECT_EQ(withFilterToggled("type:troupe mine", "kind:troop"), "mine");
    EXPECT_EQ(withFilterToggled("cost<3 kind:spell x", "kind:troop"), "cost<3 x kind:troop");
    EXPECT_EQ(withFilterToggled("a or b", "cost:1"), "(a or b) cost:1");
    EXPECT_EQ(withFilterToggled("\"a b", "cost:1"), "cost:1 \"a b");
    EXPECT_FALSE(queryHolds("cost:1 or cost:2", "cost:1"));
    EXPECT_FALSE(queryHolds("-cost:1", "cost:1"));
    EXPECT_TRUE(queryHolds("cost:4+", costFilter(4, true).in("fr")));
    EXPECT_EQ(kindFilter("spell").in("fr"), "type:sortilège");
}

TEST(CardQueries, EveryExampleOfTheHelpWorksInBothLanguages) {
    ASSERT_FALSE(queryExamples().empty());
    for (const QueryExample& example : queryExamples()) {
        SCOPED_TRACE(example.query.in("en"));
        const GameId game = gameNamed(example.game);
        const std::vector<std::string> found = searched(game, example.query.in("en"));
        EXPECT_THAT(found, testing::Not(IsEmpty()));
        EXPECT_LT(found.size(), CardSet::builtIn(game)->cards().size());
        EXPECT_THAT(searched(game, example.query.in("fr")),
                    testing::UnorderedElementsAreArray(found));
        for (const auto& [language, query] : example.query.byLanguage)
            EXPECT_FALSE(parseQuery(query).fault) << query;
    }
}

TEST(Rulings, CoverEveryCardAndGoWhenItChanges) {
    for (const GameId game : kGames) {
        for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
            EXPECT_FALSE(rulingsOn(*CardSet::builtIn(game), card.id).empty()) << card.id;
            for (const std::string& keyword : card.keywords)
                EXPECT_THAT(searched(game, "is:" + keyword), Contains(card.id));
        }
    }
    for (const Ruling& ruling : allRulings()) {
        EXPECT_NE(ruling.text.in("fr"), ruling.text.in("en"));
        for (const std::string& id : ruling.cards)
            EXPECT_NE(CardSet::builtIn(ruling.game)->find(id), nullptr) << id;
    }
    Json changed = CardSet::builtIn(GameId::Affinage)->json();
    changed["cards"][3]["attack"] = 2; // The Recruit, which the Veteran's one ruling is about.
    EXPECT_THAT(rulingsOn(*CardSet::parse(changed), "veteran"), IsEmpty());
}

} // namespace
} // namespace rr::test
