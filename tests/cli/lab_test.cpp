#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

using testing::HasSubstr;
using LabCommands = CliTest;

const std::string kWeakRingDeck = "3 remise\n3 hook\n3 cross\n2 haymaker\n3 sponge\n3 one-two\n"
                                  "3 liver-shot\n3 pull-counter\n3 jab\n3 uppercut\n1 overhand\n";

TEST_F(LabCommands, TestReportsByOpponentAndCard) {
    write("a,b.txt", kWeakRingDeck);
    const Json report =
        cli("deck test eel --against a,b.txt,Rafale --games 200 --player greedy --json").json();
    EXPECT_EQ(report["player"], "greedy");
    EXPECT_EQ(report["games"], 200);
    EXPECT_LT(report["interval"][0], report["score"]);
    ASSERT_EQ(report["opponents"].size(), 2U);
    EXPECT_EQ(report["opponents"][1]["name"], "flurry");
    EXPECT_GT(report["opponents"][0]["score"], 0.7);
    EXPECT_EQ(report["cards"].size(), cli("deck check eel --json").json()["cards"].size());
    EXPECT_THAT(cli("deck test standard --game affinage --games 12").out,
                HasSubstr("going second"));
}

TEST_F(LabCommands, ImproveGivesTheSwapsThatLeadToItsDeck) {
    const Json before = cli("deck check - --json", kWeakRingDeck).json();
    const Json after =
        cli("deck improve - --against standard --games 8000 --json", kWeakRingDeck).json();
    EXPECT_EQ(after["legal"], true);
    ASSERT_FALSE(after["swaps"].empty());
    auto cards = before["cards"].get<std::map<std::string, int>>();
    for (const Json& swap : after["swaps"]) {
        EXPECT_GT(swap["interval"][0], 0);
        if (--cards[swap["out"].get<std::string>()] == 0)
            cards.erase(swap["out"].get<std::string>());
        ++cards[swap["in"].get<std::string>()];
    }
    EXPECT_EQ(cards, (after["cards"].get<std::map<std::string, int>>()));
}

TEST_F(LabCommands, CompletePrintsAListThatReadsBack) {
    const Outcome completed = cli("deck complete - --games 60 --lang fr", "Name: Mine\n3 Remise\n");
    const Json deck = cli("deck check - --json", completed.out).json();
    EXPECT_EQ(deck["problems"], Json::array());
    EXPECT_EQ(deck["name"], "Mine");
    EXPECT_EQ(deck["size"], 30);
    EXPECT_EQ(deck["cards"]["remise"], 3);
}

TEST_F(LabCommands, RefuseWhatTheyCannotUse) {
    expectFailure(1, "deck test -", "at least 30", "3 jab\n");
    expectFailure(1, "deck improve -", "Jabb", kWeakRingDeck + "1 Jabb\n");
    expectFailure(1, "deck complete -", "4 copies of jab", "4 jab\n");
    expectFailure(1, "deck test eel --against blue-vein", "other game");
    expectFailure(1, "deck test eel --against flurry,nobody", "nobody");
    expectFailure(2, "deck test eel --player wizard", "wizard");
}

TEST_F(LabCommands, CardsTakesAQueryAndPointsAtAFault) {
    const Json found = cli("cards --json -- kind:dodge -stops:hook").json();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["id"], "slip");
    expectFailure(1, "cards coût<=deux", "  coût<=deux\n        ^^^^");
}

} // namespace
} // namespace rr::test
