#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class CliReview : public CliTest {
protected:
    const std::string missedKnockout =
        R"({"moves":["spit haymaker","end"],"position":{"game":"ring",
        "players":[{"life":1,"energy":3,"hand":["haymaker"],"deck":["breather","breather"]},
                   {"life":5,"energy":0,"hand":["cross","breather"],"deck":["jab","jab"]}]}})";
};

TEST_F(CliReview, GradesEachMoveOfAFileOrAStoredMatch) {
    write("match.json", inUtf16(missedKnockout));
    const Json review = cli("analyse match.json --json --lang fr").json();
    EXPECT_FALSE(QDir(pathOf("data")).exists());
    ASSERT_EQ(review["moves"].size(), 2);
    const Json& blunder = review["moves"][0];
    EXPECT_EQ(blunder["label"], "blunder");
    EXPECT_EQ(blunder["best"], "play haymaker");
    EXPECT_THAT(blunder["why"].get<std::string>(), testing::HasSubstr("gagne la partie"));
    EXPECT_TRUE(review["moves"][1]["label"].is_null());
    EXPECT_LT(review["accuracy"][0], 0.5);

    cli("history import match.json");
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(cli("analyse 1 --json --lang fr --threads 1").json(), review);
    EXPECT_THAT(cli("analyse -", missedKnockout).out, testing::HasSubstr("Better: Haymaker."));
}

TEST_F(CliReview, NamesWhatIsWrongWithAMatch) {
    expectFailure(1, "analyse 12", "there is no match 12");
    expectFailure(1, "analyse gone.json", "gone.json");
    expectFailure(1, "analyse -", "move 1: illegal", R"({"game":"ring","moves":["next"]})");
    expectFailure(1, "analyse -", "another card set", R"({"game":"ring","set":"00","moves":[]})");
    expectFailure(2, "analyse", "MATCH");
}

TEST_F(CliReview, TakesAMatchToAnotherMachineWithItsCards) {
    Json record{{"game", "ring"}, {"moves", {"end"}}};
    record["cardSet"] = CardSet::builtIn(GameId::Ring)->json();
    record["cardSet"]["rules"]["life"] = 20;
    ASSERT_EQ(cli("history import -", jsonLine(record)).out, "1\n");
    const std::string exported = cli("history export 1").out;
    ASSERT_TRUE(QDir(pathOf("data")).removeRecursively());
    EXPECT_EQ(cli("analyse - --json", exported).json()["moves"].size(), 1);
    ASSERT_EQ(cli("history import -", exported).out, "1\n");
    EXPECT_EQ(cli("history export 1").out, exported);
}

TEST_F(CliReview, ProvesEveryPuzzleAndRefusesAFalseOne) {
    Json puzzles = cli("puzzles list --json").json();
    const Outcome verified = cli("puzzles verify --json");
    EXPECT_EQ(verified.status, 0) << verified.out;
    EXPECT_EQ(verified.json()["proved"], puzzles.size());

    puzzles[0]["goal"] = "chain";
    puzzles[0]["target"] = 40;
    const Outcome refused = cli("puzzles verify -", jsonLine(Json::array({puzzles[0]})));
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.out, testing::HasSubstr("0 of 1 puzzles proved"));
}

} // namespace
} // namespace rr::test
