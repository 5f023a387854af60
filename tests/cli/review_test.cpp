#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class CliReview : public CliTest {
    Q_OBJECT

    const std::string missedKnockout =
        R"({"moves":["spit haymaker","end"],"position":{"game":"ring",
        "players":[{"life":1,"energy":3,"hand":["haymaker"],"deck":["breather","breather"]},
                   {"life":5,"energy":0,"hand":["cross","breather"],"deck":["jab","jab"]}]}})";

private slots:
    void gradesEachMoveOfAFileOrAStoredMatch() {
        write("match.json", inUtf16(missedKnockout));
        const Json review = cli("analyse match.json --json --lang fr").json();
        QVERIFY(!QDir(pathOf("data")).exists());
        QCOMPARE(review["moves"].size(), 2);
        const Json& blunder = review["moves"][0];
        QCOMPARE(blunder["label"], "blunder");
        QCOMPARE(blunder["best"], "play haymaker");
        QVERIFY(contains(blunder["why"].get<std::string>(), "c’est le K.-O."));
        QVERIFY(review["moves"][1]["label"].is_null());
        QCOMPARE_LT(review["accuracy"][0], 0.5);

        cli("history import match.json");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(cli("analyse 1 --json --lang fr --threads 1").json(), review);
        QVERIFY(contains(cli("analyse -", missedKnockout).out, "Throw your Haymaker."));
    }

    void namesWhatIsWrongWithAMatch() {
        expectFailure(1, "analyse 12", "there is no match 12");
        expectFailure(1, "analyse gone.json", "gone.json");
        expectFailure(1, "analyse -", "move 1: illegal", R"({"game":"ring","moves":["next"]})");
        expectFailure(1, "analyse -", "another card set",
                      R"({"game":"ring","set":"00","moves":[]})");
        expectFailure(2, "analyse", "MATCH");
    }

    void takesAMatchToAnotherMachineWithItsCards() {
        Json record{{"game", "ring"}, {"moves", {"end"}}};
        record["cardSet"] = CardSet::builtIn(GameId::Ring)->json();
        record["cardSet"]["rules"]["life"] = 20;
        QCOMPARE(cli("history import -", jsonLine(record)).out, "1\n");
        const std::string exported = cli("history export 1").out;
        QVERIFY(QDir(pathOf("data")).removeRecursively());
        QCOMPARE(cli("analyse - --json", exported).json()["moves"].size(), 1);
        QCOMPARE(cli("history import -", exported).out, "1\n");
        QCOMPARE(cli("history export 1").out, exported);
    }

    void provesEveryPuzzleOfTheSecondEdition() {
        const Json puzzles = cli("puzzles list --edition 2 --json").json();
        QCOMPARE(puzzles[0]["edition"], 2);
        const Outcome verified = cli("puzzles verify --edition 2 --json");
        const FailureNote note(verified.out);
        QCOMPARE(verified.json()["proved"], puzzles.size());
    }

    void provesEveryPuzzleAndRefusesAFalseOne() {
        Json puzzles = cli("puzzles list --json").json();
        const Outcome verified = cli("puzzles verify --json");
        const FailureNote note(verified.out);
        QCOMPARE(verified.status, 0);
        QCOMPARE(verified.json()["proved"], puzzles.size());

        puzzles[0]["goal"] = "chain";
        puzzles[0]["target"] = 40;
        const Outcome refused = cli("puzzles verify -", jsonLine(Json::array({puzzles[0]})));
        QCOMPARE(refused.status, 1);
        QVERIFY(contains(refused.out, "0 of 1 puzzles proved"));
    }
};
RR_TEST_CLASS(CliReview);

} // namespace
} // namespace rr::test

#include "review_test.moc"
