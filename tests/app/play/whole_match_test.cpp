#include "app/base/services.h"
#include "database/worker.h"
#include "tests/app/play/table_test.h"
#include "tests/engine/support.h"

namespace rr::app {
namespace {

class WholeMatch : public TableTest {
    Q_OBJECT

    void start(const QStringList& players) {
        sitDown({NewMatch{.game = test::currentGame(), .seats = seatsFor(players), .seed = 7}});
    }

private slots:
    void initTestCase_data() { test::addGameRows(); }

    void isPlayedByMouseAndFoundAfterARestart() {
        start({"human", "random"});
        playToTheEnd(&TableDriver::playByMouse);
        find("result");
        const Record played = match().record();
        QVERIFY(played.result);

        restart();
        const std::vector<Record> records = history();
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].moves, played.moves);
        QCOMPARE(records[0].result, played.result);
        QVERIFY(!records[0].assisted);
    }

    void isPlayedByKeyboardAloneFromTheSecondSeat() {
        start({"random", "human"});
        playToTheEnd(&TableDriver::playByKeyboard);
        find("result");

        tabTo("rematch");
        press(Qt::Key_Return);
        table.settle();
        QVERIFY(!match().isFinished());
        QCOMPARE(match().record().seats[0].player, "human");
        QVERIFY(find("hand")->hasActiveFocus());
        QCOMPARE(history().size(), 1U);
    }

    void resumesWhereItWasLeft() {
        start({"human", "random"});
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
        QCOMPARE(moves(), played);
        QCOMPARE(match().log()->rowCount(), logLines);

        click("undo");
        QCOMPARE_LT(moves().size(), played.size());
        QCOMPARE(history().size(), 1U);
        QCOMPARE(history()[0].moves, moves());
    }
};
RR_TEST_CLASS(WholeMatch);

} // namespace
} // namespace rr::app

#include "whole_match_test.moc"
