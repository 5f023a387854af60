#include "tests/cli/cli_test.h"

#include <set>

namespace rr::test {
namespace {

class DeckCommands : public CliTest {
    Q_OBJECT

private slots:
    void checkReportsWhatItReadAndWhatItDidNot() {
        const Outcome outcome = cli("deck check - --json", "Rush\n4 Jab\n2 Hok\n");
        QCOMPARE(outcome.status, 1);
        Json report = outcome.json();
        QCOMPARE(cli("deck export " + QString::fromStdString(report["code"])).out, "4 Jab\n");
        report.erase("code");
        QCOMPARE(report, parseJson(R"({"game":"ring","name":"Rush","legal":false,"cards":{"jab":4},
        "problems":["line 3: unknown card 'Hok'; the nearest is Hook",
        "4 copies of jab; the most is 3","4 cards; a deck needs at least 30"],
        "notes":["line 1: 'Rush' was taken as the title"],"size":4,"leader":null,"edition":1})"));
    }

    void refusalsNameTheirCause() {
        write("huge.txt", std::string(3 << 20, '\n'));
        write("deck.xlsx", "PK\3\4");
        expectFailure(1, "deck check huge.txt", "1 MB");
        expectFailure(1, "deck check deck.xlsx", "not a text file");
        write("excel.csv", "2;V\xE9t\xE9ran\r\n");
        QVERIFY(contains(cli("deck export excel.csv").err, "read as Windows-1252"));
        expectFailure(1, "deck check missing.txt", "missing.txt");
        expectFailure(1, "deck check .", "folder");
        expectFailure(1, "deck check standard", "--game");
        expectFailure(1, "deck export RR1-RING-0210100101010011001000777CE", "damaged");
        expectFailure(1, "deck save - --name x", "not saved", "3 Jab\n2 Hok");
        expectFailure(1, "deck save - --name " + QString(101, 'x'), "100 characters", "3 Jab");
        QCOMPARE(cli("deck check deck.xlsx --json").json()["game"], nullptr);
    }

    void aSavedDeckGoesOutAndBackInEveryFormat() {
        const QString name = "=\"Été\", #1";
        QCOMPARE(run({"deck", "save", "standard", "--game", "affinage", "--name", name}).status, 0);
        const Json saved = run({"deck", "check", name, "--json"}).json();
        QCOMPARE(saved["legal"], true);
        for (const QString format : {"text", "csv"}) {
            const Outcome exported = run({"deck", "export", name, "--format", format});
            QCOMPARE(cli("deck check - --json", inUtf16(exported.out)).json(), saved);
        }
        QCOMPARE(run({"deck", "export", name, "--format", "code"}).out,
                 saved["code"].get<std::string>() + "\n");
    }

    void savingNeverReplacesADeck() {
        QCOMPARE(cli("deck save - --name Rush", "3 Jab").out, "Rush\n");
        const Outcome second = cli("deck save -", "Name: Rush\n2 Hook");
        QCOMPARE(second.status, 0);
        QCOMPARE(second.out, "Rush (2)\n");
        QVERIFY(contains(second.err, "not legal yet"));
        QCOMPARE(cli("deck export rush").out, "Name: Rush\n3 Jab\n");
        expectFailure(1, "deck export rush --game affinage", "other game");

        std::map<std::string, bool> builtIn;
        for (const Json& deck : cli("deck list --game ring --json").json())
            builtIn[deck["name"]] = deck["builtIn"];
        QVERIFY(builtIn.at("standard"));
        QVERIFY(!builtIn.at("Rush (2)"));
    }

    void severalProcessesShareOneNewFolder() {
        std::array<QProcess, 6> processes;
        for (QProcess& process : processes)
            start(process, {"deck", "save", "standard", "--game", "ring", "--name", "Rush"});
        std::set<std::string> names;
        for (QProcess& process : processes) {
            const Outcome outcome = finish(process);
            const FailureNote note(outcome.err);
            QCOMPARE(outcome.status, 0);
            names.insert(outcome.out);
        }
        QCOMPARE(names.size(), processes.size());
    }
};
RR_TEST_CLASS(DeckCommands);

} // namespace
} // namespace rr::test

#include "decks_test.moc"
