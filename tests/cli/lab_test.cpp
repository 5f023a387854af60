#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

const std::string kWeakRingDeck = "3 remise\n3 hook\n3 cross\n2 haymaker\n3 sponge\n3 one-two\n"
                                  "3 liver-shot\n3 pull-counter\n3 jab\n3 uppercut\n1 overhand\n";

class LabCommands : public CliTest {
    Q_OBJECT

private slots:
    void testReportsByOpponentAndCard() {
        write("a,b.txt", kWeakRingDeck);
        const Json report =
            cli("deck test eel --against a,b.txt,Rafale --games 200 --player greedy --json").json();
        QCOMPARE(report["player"], "greedy");
        QCOMPARE(report["games"], 200);
        QCOMPARE_LT(report["interval"][0], report["score"]);
        QCOMPARE(report["opponents"].size(), 2U);
        QCOMPARE(report["opponents"][1]["name"], "flurry");
        QCOMPARE_GT(report["opponents"][0]["score"], 0.7);
        QCOMPARE(report["cards"].size(), cli("deck check eel --json").json()["cards"].size());
        QVERIFY(contains(cli("deck test standard --game affinage --games 12").out, "going second"));
    }

    void improveGivesTheSwapsThatLeadToItsDeck() {
        const Json before = cli("deck check - --json", kWeakRingDeck).json();
        const Json after =
            cli("deck improve - --against standard --games 8000 --json", kWeakRingDeck).json();
        QCOMPARE(after["legal"], true);
        QVERIFY(!after["swaps"].empty());
        auto cards = before["cards"].get<std::map<std::string, int>>();
        for (const Json& swap : after["swaps"]) {
            QCOMPARE_GT(swap["interval"][0], 0);
            if (--cards[swap["out"].get<std::string>()] == 0)
                cards.erase(swap["out"].get<std::string>());
            ++cards[swap["in"].get<std::string>()];
        }
        QCOMPARE(cards, (after["cards"].get<std::map<std::string, int>>()));
    }

    void completePrintsAListThatReadsBack() {
        const Outcome completed =
            cli("deck complete - --games 60 --lang fr", "Name: Mine\n3 Remise\n");
        const Json deck = cli("deck check - --json", completed.out).json();
        QCOMPARE(deck["problems"], Json::array());
        QCOMPARE(deck["name"], "Mine");
        QCOMPARE(deck["size"], 30);
        QCOMPARE(deck["cards"]["remise"], 3);
    }

    void refuseWhatTheyCannotUse() {
        expectFailure(1, "deck test -", "at least 30", "3 jab\n");
        expectFailure(1, "deck improve -", "Jabb", kWeakRingDeck + "1 Jabb\n");
        expectFailure(1, "deck complete -", "4 copies of jab", "4 jab\n");
        expectFailure(1, "deck test eel --against blue-vein", "other game");
        expectFailure(1, "deck test eel --against flurry,nobody", "nobody");
        expectFailure(2, "deck test eel --player wizard", "wizard");
    }

    void cardsTakesAQueryAndPointsAtAFault() {
        const Json found = cli("cards --json -- kind:dodge -stops:hook").json();
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0]["id"], "slip");
        expectFailure(1, "cards coût<=deux", "  coût<=deux\n        ^^^^");
    }
};
RR_TEST_CLASS(LabCommands);

} // namespace
} // namespace rr::test

#include "lab_test.moc"
