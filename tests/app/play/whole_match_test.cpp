#include "app/base/services.h"
#include "database/worker.h"
#include "tests/app/play/table_test.h"

#include <QAbstractItemModelTester>

namespace rr::app {
namespace {

class WholeMatch : public TableTest, public testing::WithParamInterface<const char*> {
protected:
    void start(const QStringList& players) {
        sitDown({NewMatch{.game = gameNamed(GetParam()), .seats = seatsFor(players), .seed = 7}});
    }
};

TEST_P(WholeMatch, IsPlayedByMouseAndFoundAfterARestart) {
    start({"human", "random"});
    playToTheEnd(&TableDriver::playByMouse);
    find("result");
    const Record played = match().record();
    ASSERT_TRUE(played.result);

    restart();
    const std::vector<Record> records = history();
    ASSERT_EQ(records.size(), 1U);
    EXPECT_EQ(records[0].moves, played.moves);
    EXPECT_EQ(records[0].result, played.result);
    EXPECT_FALSE(records[0].assisted);
}

TEST_P(WholeMatch, IsPlayedByKeyboardAloneFromTheSecondSeat) {
    start({"random", "human"});
    playToTheEnd(&TableDriver::playByKeyboard);
    find("result");

    tabTo("rematch");
    press(Qt::Key_Return);
    table.settle();
    EXPECT_FALSE(match().isFinished());
    EXPECT_EQ(match().record().seats[0].player, "human");
    EXPECT_TRUE(find("hand")->hasActiveFocus());
    EXPECT_EQ(history().size(), 1U);
}

TEST_P(WholeMatch, ResumesWhereItWasLeft) {
    start({"human", "random"});
    for (QAbstractItemModel* model : match().findChildren<QAbstractItemModel*>())
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal,
                                     model);
    for (int decision = 0; decision < 4; ++decision) {
        const ai::Advice advice = ai::advise(*match().view(), {ai::Level::Greedy}, 1);
        table.playByMouse(QString::fromStdString(advice.move));
        table.settle();
    }
    const std::vector<std::string> played = moves();
    const int logLines = match().log()->rowCount();

    restart();
    qint64 id = 0;
    services().database().post(
        [&](db::Database& database) { id = database.matches().list().at(0).id; });
    services().database().finish();
    sitDown({ResumedMatch{id}});
    EXPECT_EQ(moves(), played);
    EXPECT_EQ(match().log()->rowCount(), logLines);

    click("undo");
    EXPECT_LT(moves().size(), played.size());
    ASSERT_EQ(history().size(), 1U);
    EXPECT_EQ(history()[0].moves, moves());
}

INSTANTIATE_TEST_SUITE_P(BothGames, WholeMatch, testing::Values("affinage", "ring"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace rr::app
