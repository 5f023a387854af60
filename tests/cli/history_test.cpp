#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class HistoryCommand : public CliTest {
protected:
    void addUnfinished() {
        ASSERT_EQ(cli("history import -", R"({"game":"ring","seed":1,"moves":["end"],
            "seats":[{"player":"human"},{"player":"pro"}]})")
                      .status,
                  0);
    }
    [[nodiscard]] Json listed() const { return cli("history list --json").json(); }
};

TEST_F(HistoryCommand, DeletesOneMatch) {
    expectFailure(1, "history delete 1", "there is no match 1");
    cli("match ring --players random,random --games 2 --record");
    EXPECT_EQ(cli("history delete 2 --json").json()["id"], 2);
    ASSERT_EQ(listed().size(), 1);
    EXPECT_EQ(listed()[0]["id"], 1);
    expectFailure(1, "history delete 2", "there is no match 2");
}

TEST_F(HistoryCommand, ExportingAnUnfinishedMatchMarksItAsAssisted) {
    addUnfinished();
    EXPECT_EQ(listed()[0]["assisted"], false);
    const Outcome exported = cli("history export 1");
    EXPECT_EQ(exported.json()["assisted"], true);
    EXPECT_THAT(exported.err, testing::HasSubstr("assisted"));
    EXPECT_EQ(listed()[0]["assisted"], true);
}

TEST_F(HistoryCommand, AnalysingAnUnfinishedMatchMarksItAsAssisted) {
    addUnfinished();
    EXPECT_EQ(cli("analyse 1").status, 0);
    EXPECT_EQ(listed()[0]["assisted"], true);
}

TEST_F(HistoryCommand, ASeriesGoesOnIntoAProfileThatIsImportedMeanwhile) {
    addUnfinished();
    ASSERT_EQ(cli("profile export saved.sqlite").status, 0);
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
    EXPECT_EQ(cli("profile import saved.sqlite").status, 0);
    awaitMatch();
    EXPECT_EQ(series.state(), QProcess::Running) << series.readAllStandardError().toStdString();
    series.kill();
    series.waitForFinished();
    EXPECT_EQ(cli("history export 1").json()["moves"], Json::array({"end"}));
    EXPECT_EQ(cli("history export 2").json()["set"], CardSet::parse(set)->hash());
}

TEST_F(HistoryCommand, ARecordHoldsNoLocalPath) {
    QDir(pathOf("")).mkdir("private");
    write("private/my.net", fixture("../../resources/nets/ring.net"));
    ASSERT_EQ(cli("match ring --players greedy:net=private/my.net,random --games 1 --record "
                  "--records out")
                  .status,
              0);
    EXPECT_EQ(listed()[0]["seats"][0]["player"], "greedy:net=my.net");
    EXPECT_THAT(cli("history export 1").out + read("out/ring-00001.json"),
                testing::Not(testing::HasSubstr("private")));
}

TEST_F(HistoryCommand, ARecordThatNamesNoVersionIsOfTheFirst) {
    addUnfinished();
    const Json record = cli("history export 1").json();
    EXPECT_EQ(record["rules"], 1);
    EXPECT_EQ(record["set"], "480321e7b59e35fb");
    EXPECT_EQ(readRecord(parseJson(R"({"game":"affinage","moves":[]})")).setHash,
              "7ae893aa52a6ee53");
}

} // namespace
} // namespace rr::test
