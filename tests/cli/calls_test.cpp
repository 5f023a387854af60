#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class Calls : public CliTest {
    Q_OBJECT

private slots:
    void everyCommandHasHelp() {
        for (const QString command :
             {"", "engine", "cards", "deck", "deck check", "deck save", "deck list", "deck export",
              "match", "history", "history list", "history export", "history import", "bench",
              "train"}) {
            const Outcome help = cli(command + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(contains(help.out, "rindring-cli " + command.toStdString()));
        }
    }

    void aWrongCallExitsWithTwo() {
        expectFailure(2, "", "Usage");
        expectFailure(2, "deck", "Usage");
        expectFailure(2, "dance", "dance");
        expectFailure(2, "cards --colour", "--colour");
        expectFailure(2, "cards --game chess", "affinage, ring");
        expectFailure(2, "deck check", "DECK");
        expectFailure(2, "deck export standard --format pdf", "--format");
        expectFailure(2, "deck save -", "--name", "3 Jab");
        expectFailure(2, "deck save - --name= --json", "--name: must not be empty", "3 Jab");
        expectFailure(2, "history export first", "whole number");
        expectFailure(2, "match ring", "--players");
        expectFailure(2, "match ring --players pro", "two values");
        expectFailure(2, "match ring --players pro,wizard", "wizard");
        expectFailure(2, "match ring --players pro,pro --games 0", "--games");
        expectFailure(2, "match ring --players pro,pro --seed -1", "--seed");
        expectFailure(2, "train ring", "--out");
    }

    void twoHyphensEndTheOptions() {
        write("--json", "3 Jab");
        QVERIFY(contains(cli("deck check -- --json").out, "ring deck of 3 cards"));
        QCOMPARE(cli("cards --json --game ring -- -name:sway").json().size(), 19U);
        QCOMPARE(cli("cards --json hook -- -liver").json(),
                 cli("cards --json -- hook -liver").json());
        QCOMPARE_LT(cli("cards --json hook -- -liver").json().size(),
                    cli("cards --json hook").json().size());
        QCOMPARE(cli("cards match --json").json(), Json::array());
    }

    void theDataFolderIsOpenedOnlyWhenNeeded() {
        write("rush.txt", "3 Jab");
        const QStringList lines{"engine",
                                "cards jab",
                                "deck export rush.txt",
                                "deck check standard --game ring",
                                "deck check RR1-RING-0210100101010011001000777CD",
                                "match ring --players random,random --games 2"};
        for (const QString& line : lines + QStringList{"deck check nothing", "history export 1"})
            cli(line);
        QVERIFY(!QFile::exists(pathOf("data")));

        QDir().mkpath(pathOf("data"));
        write("data/rindring.sqlite", "my shopping list");
        for (const QString& line : lines) {
            const FailureNote note(line);
            QCOMPARE(cli(line).status, 0);
        }
        expectFailure(1, "deck list", "left untouched");
        expectFailure(1, "match ring --players random,random --record", "left untouched");
        QCOMPARE(read("data/rindring.sqlite"), "my shopping list");
    }

    void cardsSearchesBothGames() {
        QCOMPARE(cli("cards --json").json().size(), 49);
        QCOMPARE(cli("cards --game ring --json").json().size(), 20);
        const Json found = cli("cards COUP éponge --json").json();
        QCOMPARE(found.size(), 1);
        QVERIFY(beginsWith(found[0].dump(), R"({"game":"ring","id":"sponge",)"
                                            R"("name":"Cold Sponge","kind":"recovery","cost":1,)"));
        QVERIFY(contains(cli("cards mould --lang fr").out, "Moisissure"));
    }

    void theEngineRepliesToEachLineAtOnce() {
        QProcess engine;
        start(engine, {"engine"});
        const auto ask = [&](const QByteArray& request) {
            engine.write(request + '\n');
            while (!engine.canReadLine() && engine.waitForReadyRead(kPatienceMillis)) {
            }
            return parseJson(engine.readLine().toStdString());
        };
        const Json opening = ask(R"({"cmd":"new","game":"ring"})");
        QCOMPARE(opening["actor"], 0);
        for (const QByteArray& bad :
             {QByteArray("{"), QByteArray("\xFF\0x", 3), QByteArray(5 << 20, '['),
              QByteArray(R"({"cmd":"move","move":"take"})")})
            QCOMPARE(ask(bad)["ok"], false);
        QCOMPARE(ask(R"({"cmd":"state"})"), opening);
        QCOMPARE(finish(engine).status, 0);
    }

    void theEngineReadsScriptsAsWindowsSavesThem() {
        const std::string first = R"({"cmd":"new","game":"affinage"})";
        const std::string second = R"({"cmd":"move","move":"next"})";
        const std::string clean = cli("engine", first + "\n" + second + "\n").out;
        QCOMPARE(std::ranges::count(clean, '\n'), 2);
        const std::string windows = "\r\n" + first + "\r\n \r\n" + second;
        QCOMPARE(cli("engine", "\uFEFF" + windows).out, clean);
        QCOMPARE(cli("engine", inUtf16(windows + "\r\n")).out, clean);
    }
};
RR_TEST_CLASS(Calls);

} // namespace
} // namespace rr::test

#include "calls_test.moc"
