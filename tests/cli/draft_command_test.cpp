#include "tests/cli/cli_test.h"

namespace rr::test {
namespace {

class DraftCommand : public CliTest {
    Q_OBJECT

private slots:
    void scoresTheSecondEditionUnlessTold() {
        const Json report =
            cli("draft simulate ring --games 40 --rating-games 60 --seed 5 --json").json();
        QCOMPARE(report["games"], 40);
        QCOMPARE_LT(report["interval"][0], report["score"]);
        QCOMPARE_LT(report["score"], report["interval"][1]);
        QVERIFY(contains(report["themes"].dump(), R"("id":"school")"));
    }

    void takesASetWithNoLeaders() {
        write("set.json", fixture("sets/ring-format-1.json"));
        const Outcome outcome =
            cli("draft simulate ring --set set.json --games 20 --rating-games 60");
        QVERIFY(contains(outcome.out, "over 20 matches"));
        QVERIFY(lacks(outcome.out, "school"));
        expectFailure(1, "draft simulate affinage --set set.json", "a card set for ring");
    }

    void refusesAWrongCall() {
        expectFailure(2, "draft simulate ring --games 0", "--games");
        expectFailure(2, "draft simulate ring --player nobody", "nobody");
        expectFailure(2, "draft simulate", "GAME");
    }
};
RR_TEST_CLASS(DraftCommand);

} // namespace
} // namespace rr::test

#include "draft_command_test.moc"
