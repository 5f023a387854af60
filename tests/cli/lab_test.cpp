#include "tests/cli/cli_test.h"

#include <set>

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
            if (--cards[swap["out"].get<std::string>()] == 0)
                cards.erase(swap["out"].get<std::string>());
            ++cards[swap["in"].get<std::string>()];
        }
        QCOMPARE(cards, (after["cards"].get<std::map<std::string, int>>()));
        QCOMPARE_GT(after["interval"][0], 0);

        std::set<Json> pairs;
        std::size_t copies = 0;
        for (const Json& swap : after["advice"]) {
            QVERIFY(pairs.insert(Json::array({swap["out"], swap["in"]})).second);
            QVERIFY(swap["why"].get<std::string>().ends_with('.'));
            copies += swap["copies"].get<std::size_t>();
        }
        QCOMPARE(copies, after["swaps"].size());
        QCOMPARE_GT(after["advice"][0]["interval"][0], 0);
    }

    void improveKeepsTheCardsThatItIsToldTo() {
        const Outcome advised =
            cli("deck improve - --against standard --games 2400 --keep haymaker,Remise --remember",
                kWeakRingDeck);
        QVERIFY(contains(advised.out, "# Together"));
        const Json deck = cli("deck check - --json", advised.out).json();
        QCOMPARE(deck["problems"], Json::array());
        QCOMPARE(deck["cards"]["haymaker"], 2);
        QCOMPARE(deck["cards"]["remise"], 3);

        const QString complete = "deck complete - --against standard --games 2 --json";
        QCOMPARE_NE(cli(complete + " --remember", "3 jab").json()["cards"],
                    cli(complete, "3 jab").json()["cards"]);
    }

    void compareGivesTheDifferenceInWordsAndFigures() {
        write("weak.txt", "Name: Soft\n" + kWeakRingDeck);
        const Json found = cli("deck compare weak.txt eel --games 300 --json").json();
        const double difference = found["difference"];
        QVERIFY(isNear(difference,
                       found["scores"][0].get<double>() - found["scores"][1].get<double>(), 1e-9));
        QCOMPARE_LT(found["interval"][0], difference);
        QCOMPARE_LT(found["interval"][1], 0);
        QCOMPARE(found["opponents"].size(), 6U);
        QVERIFY(cli("deck compare weak.txt eel --games 300")
                    .out.starts_with("“eel” is the stronger deck: it wins about "));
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

    void aDeckOfTheSecondEditionBringsItsSet() {
        QCOMPARE(
            cli("deck compare standard zazas-swarm --games 10 --json").json()["opponents"].size(),
            9U);
        const Json deck = cli("deck complete - --games 60 --json", "3 Bolo Punch\n").json();
        QCOMPARE(deck["leader"], "lulu");
        QCOMPARE(deck["legal"], true);
        QCOMPARE(deck["added"]["lulu"], 1);
    }

    void metagameGivesAMixItsTableAndAReply() {
        const Json found = cli("metagame ring --games 1000 --json").json();
        double shares = 0;
        for (std::size_t row = 0; row < found["decks"].size(); ++row) {
            shares += found["decks"][row]["share"].get<double>();
            QVERIFY(isNear(found["scores"][row][0].get<double>() +
                               found["scores"][0][row].get<double>(),
                           1, 1e-9));
        }
        QVERIFY(isNear(shares, 1, 1e-9));
        QCOMPARE(found["decks"][0]["leader"], Json());
        const std::string code = found["bestReply"]["code"];
        QCOMPARE(cli("deck check - --json", code).json()["legal"], true);
        QVERIFY(contains(cli("metagame ring --games 100").out, "a longer run may find more"));
    }

    void refuseWhatTheyCannotUse() {
        expectFailure(1, "deck test -", "at least 30", "3 jab\n");
        expectFailure(1, "deck improve -", "Jabb", kWeakRingDeck + "1 Jabb\n");
        expectFailure(1, "deck complete -", "4 copies of jab", "4 jab\n");
        expectFailure(1, "deck test eel --against blue-vein", "other game");
        expectFailure(1, "deck test eel --against flurry,nobody", "nobody");
        expectFailure(1, "deck improve eel --keep jab,haymakr", "the nearest is haymaker");
        expectFailure(1, "deck compare eel blue-vein", "other game");
        expectFailure(1, "deck compare eel -", "the second deck", "3 jab\n");
        expectFailure(2, "deck compare eel", "B is required");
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
