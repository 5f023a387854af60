#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class MatchCommands : public CliTest {
    Q_OBJECT

private slots:
    void theResultDependsOnTheSeedAndNotOnTheThreads() {
        const QString line =
            "match ring --players random,random --decks random,standard --games 200 --json";
        const Json result = cli(line + " --seed 10 --threads 1").json();
        QCOMPARE(cli(line + " --seed 010 --threads 3").json(), result);
        QCOMPARE_NE(cli(line + " --seed 8").json(), result);
        const double wins = result["wins"][0];
        const double draws = result["draws"];
        QCOMPARE(wins + draws + result["wins"][1].get<double>(), 200);
        QCOMPARE(result["score"], (wins + draws / 2) / 200);
        QCOMPARE_LT(result["interval"][0], result["score"]);
        QCOMPARE_GT(result["interval"][1], result["score"]);
    }

    void decksFollowTheirPlayers() {
        write("a, b.txt",
              "Name: Mine\n1 Jab\n" + cli("deck export standard --game ring").out.substr(15));
        QCOMPARE(
            run({"match", "ring", "--players", "random,greedy", "--decks", "a, b.txt,standard"})
                .status,
            1);
        write("a, b.txt",
              "Name: Mine\n1 Sway\n" + cli("deck export standard --game ring").out.substr(15));
        QCOMPARE(run({"match", "ring", "--players", "random,greedy", "--decks", "a, b.txt,standard",
                      "--games", "2", "--records", "out"})
                     .status,
                 0);
        for (const Seat seat : {0, 1}) {
            const Record record =
                readRecord(parseJson(read(QString("out/ring-0000%1.json").arg(seat + 1))));
            QCOMPARE(record.seats[seat], (Seating{"random", "", "Mine"}));
            QCOMPARE((*record.decks)[seat].size(), 31);
        }
    }

    void recordsGoToTheHistoryAndToNewFiles() {
        const QString line =
            "match affinage --players random,random --games 3 --threads 2 --records out";
        QCOMPARE(cli(line + " --record").status, 0);
        QCOMPARE(cli(line + " --seed 1").status, 0);
        QCOMPARE(QDir(pathOf("out")).entryList(QDir::Files).size(), 6);

        const Json list = cli("history list --json").json();
        QCOMPARE(list.size(), 3);
        QCOMPARE(list[0]["id"], 3);
        QCOMPARE(list[0]["result"], parseJson(read("out/affinage-00003.json"))["result"]);
        QCOMPARE(cli("history export 2").out, read("out/affinage-00002.json"));
        QCOMPARE(cli("history import out/affinage-00002.json").out, "2\n");
        QCOMPARE(cli("history import out/affinage-00005.json").out, "4\n");
        QCOMPARE(cli("history list --game ring --json").json(), Json::array());
    }

    void theLeastRecordImportsInAnyEncoding() {
        const std::string record = R"({"game":"ring","seed":1,"moves":["end"]})";
        for (const std::string& bytes : {record, "\uFEFF" + record + "\r\n", inUtf16(record)})
            QCOMPARE(cli("history import -", bytes).out, "1\n");
        QCOMPARE(cli("history list --json").json().at(0)["result"], nullptr);
    }

    void refusalsNameTheirCause() {
        write("plain", "x");
        expectFailure(1, "history import -", "move 2", R"({"game":"ring","moves":["end","take"]})");
        expectFailure(1, "history import -", "newer version", R"({"format":99,"game":"ring"})");
        expectFailure(1, "history import missing.json", "missing.json");
        expectFailure(1, "history export 1", "no match 1");
        expectFailure(1, "match ring --players random,random --decks -,standard", "not legal",
                      "3 Jab");
        expectFailure(1, "match ring --players random,random --decks -,-", "other game", "3 Mine");
        expectFailure(1, "match ring --players random,random --records plain/out", "plain/out");
        expectFailure(1, "match ring --players greedy:net=missing.net,random", "missing.net");
        expectFailure(1, "train ring --out missing/ring.net", "cannot write");
        expectFailure(1, "train ring --out ring.net --from plain", "net");
        QCOMPARE(cli("history list --json").json(), Json::array());
    }

    void aTrainedNetGoesOnTrainingAndPlays() {
        QCOMPARE(cli("train ring --out a.net --games 16 --recipe plain").status, 0);
        QCOMPARE(cli("train ring --out a.net --games 8 --from a.net").out,
                 "a.net: trained on 8 matches, 24 in all\n");
        QCOMPARE(
            cli("match ring --players greedy:net=a.net,random --games 2 --json").json()["games"],
            2);
        expectFailure(1, "match affinage --players greedy:net=a.net,random", "ring");
    }
};
RR_TEST_CLASS(MatchCommands);

} // namespace
} // namespace rr::test

#include "matches_test.moc"
