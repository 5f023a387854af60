#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class HistoryCommand : public CliTest {
    Q_OBJECT

    void addUnfinished() {
        QCOMPARE(cli("history import -", R"({"game":"ring","seed":1,"moves":["end"],
            "seats":[{"player":"human"},{"player":"pro"}]})")
                     .status,
                 0);
    }
    [[nodiscard]] Json listed() const { return cli("history list --json").json(); }

private slots:
    void deletesOneMatch() {
        expectFailure(1, "history delete 1", "there is no match 1");
        cli("match ring --players random,random --games 2 --record");
        QCOMPARE(cli("history delete 2 --json").json()["id"], 2);
        QCOMPARE(listed().size(), 1);
        QCOMPARE(listed()[0]["id"], 1);
        expectFailure(1, "history delete 2", "there is no match 2");
    }

    void exportingAnUnfinishedMatchMarksItAsAssisted() {
        addUnfinished();
        QCOMPARE(listed()[0]["assisted"], false);
        const Outcome exported = cli("history export 1");
        QCOMPARE(exported.json()["assisted"], true);
        QVERIFY(contains(exported.err, "assisted"));
        QCOMPARE(listed()[0]["assisted"], true);
    }

    void analysingAnUnfinishedMatchMarksItAsAssisted() {
        addUnfinished();
        QCOMPARE(cli("analyse 1").status, 0);
        QCOMPARE(listed()[0]["assisted"], true);
    }

    void aSeriesGoesOnIntoAProfileThatIsImportedMeanwhile() {
        addUnfinished();
        QCOMPARE(cli("profile export saved.sqlite").status, 0);
        Json set = CardSet::builtIn(GameId::Ring)->json();
        set["rules"]["life"] = 11;
        write("set.json", jsonLine(set));

        QProcess series;
        start(series, QString("match ring --players pro:millis=5,random --games 1000000 --record "
                              "--set set.json")
                          .split(' '));
        const auto awaitMatch = [&] {
            while (listed().size() < 2 && !series.waitForFinished(20)) {
            }
        };
        awaitMatch();
        QCOMPARE(cli("profile import saved.sqlite").status, 0);
        awaitMatch();
        const FailureNote note(series.readAllStandardError());
        QCOMPARE(series.state(), QProcess::Running);
        series.kill();
        series.waitForFinished();
        QCOMPARE(cli("history export 1").json()["moves"], Json::array({"end"}));
        QCOMPARE(cli("history export 2").json()["set"], CardSet::parse(set)->hash());
    }

    void aRecordHoldsNoLocalPath() {
        QDir(pathOf("")).mkdir("private");
        write("private/my.net", fixture("../../resources/nets/ring.net"));
        QCOMPARE(cli("match ring --players greedy:net=private/my.net,random --games 1 --record "
                     "--records out")
                     .status,
                 0);
        QCOMPARE(listed()[0]["seats"][0]["player"], "greedy:net=my.net");
        QVERIFY(lacks(cli("history export 1").out + read("out/ring-00001.json"), "private"));
    }

    void aRecordThatNamesNoVersionIsOfTheFirst() {
        addUnfinished();
        const Json record = cli("history export 1").json();
        QCOMPARE(record["rules"], 1);
        QCOMPARE(record["set"], "480321e7b59e35fb");
        QCOMPARE(readRecord(parseJson(R"({"game":"affinage","moves":[]})")).setHash,
                 "7ae893aa52a6ee53");
    }
};
RR_TEST_CLASS(HistoryCommand);

} // namespace
} // namespace rr::test

#include "history_test.moc"
