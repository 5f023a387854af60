#include "app/base/navigation.h"
#include "app/base/settings.h"
#include "app/home/home_outlook.h"
#include "app/learn/curriculum.h"
#include "app/play/match_controller.h"
#include "app/progress/locker.h"
#include "engine/ladder/ladder.h"
#include "engine/puzzles/proof.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/run/run_driver.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"
#include "tests/engine/draft/drafting.h"

namespace rr::app {
namespace {

/// Lets a test pass midnight, by moving between two time zones that are a day apart.
class DateLine {
public:
    DateLine() { moveTo("WEST+12"); }
    ~DateLine() { moveTo(zone_); }
    Q_DISABLE_COPY_MOVE(DateLine)

    static void cross() { moveTo("EAST-12"); }

private:
    static void moveTo(const QByteArray& zone) {
        zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone);
        tzset();
    }

    QByteArray zone_ = qgetenv("TZ");
};

class Home : public UiTest {
    Q_OBJECT

    QString screen() {
        settle();
        return services().get<Navigation>().screen();
    }

    std::string nextStep() {
        open("home");
        return textOf("nextStepCaption");
    }

    static const ladder::Character& firstRival(GameId game) {
        return ladder::Ladder::of(game).characters().front();
    }

private slots:
    void aNewcomerIsOneClickFromALessonOrAMatch() {
        press(Qt::Key_Return);
        QCOMPARE(screen(), "lesson");
        open("home");
        click("game:ring");
        click("firstMatch");
        QCOMPARE(screen(), "table");
        const Record& record = TableDriver(*this).match().record();
        QCOMPARE(record.game, GameId::Ring);
        QCOMPARE(record.seats[1].player, "novice");
    }

    void theNextStepFollowsThePlayer() {
        QCOMPARE(nextStep(), "Start here");
        for (const Lesson& lesson : lessonsOf(GameId::Affinage)) {
            if (lesson.basic)
                markDone(services().get<Settings>(), lesson);
        }
        QCOMPARE(nextStep(), "Your next rival");
        const ladder::Character& rival = firstRival(GameId::Affinage);
        storeMatch(GameId::Affinage,
                   {Seating{"human", "", "standard"}, {rival.player, rival.name, rival.name}},
                   Result{0, Ending::Concede});
        QCOMPARE(nextStep(), "A new run");
        storeMatch(GameId::Affinage, kHumanAgainstPro);
        QCOMPARE(nextStep(), "Unfinished match");

        click("game:ring");
        settle();
        QCOMPARE(textOf("nextStepCaption"), "Start here");
        click("resume:affinage");
        QCOMPARE(screen(), "table");
    }

    void aRunComesBeforeADraftAndBothAreContinued() {
        stored([](db::Database& database) {
            database.drafts().add("a", test::draftAfter(test::draftedSet(GameId::Affinage), 4));
            return true;
        });
        QCOMPARE(nextStep(), "Your draft");
        QCOMPARE(textOf("nextStepTitle"), "Pick 5 of 10");
        click("nextStep");
        QCOMPARE(screen(), "draft");
        const QString key = storeRunUntil(*this, GameId::Affinage, 11,
                                          [](const run::Run& run) { return run.wins() == 2; });
        QCOMPARE(nextStep(), "Your run, tier 1");
        click("nextStep");
        QCOMPARE(screen(), "run");
        QCOMPARE(services().get<Navigation>().properties()["savedKey"].toString(), key);
    }

    void aWonRunGildsItsCardsAndNoOthers() {
        storeRunUntil(*this, GameId::Affinage, 11, [](const run::Run&) { return false; });
        QCOMPARE(nextStep(), "Start here");
        const CardIds deck =
            stored([](db::Database& database) { return database.runs().facts().at(0).deck; });
        QCOMPARE(services().get<Locker>().earnedCount(), 1);
        open("gallery");
        const auto gold = findAll("goldFrame");
        QVERIFY(!gold.isEmpty());
        for (const QQuickItem* frame : gold) {
            const auto card = frame->parentItem()->parentItem()->property("card").value<CardData>();
            QCOMPARE_GT(std::ranges::count(deck, card.info().id), 0);
        }
    }

    void followsTheDateWhileItStaysOpen() {
        const DateLine dateLine;
        restart();
        const auto* outlook = window()->findChild<HomeOutlook*>();
        const QString before = outlook->week().last().name;
        DateLine::cross();
        outlook->findChild<QTimer*>("dayWatch")->start(1);
        QVERIFY(waitFor([&] { return outlook->week().last().name != before; }));
    }

    void everyWayToPlayIsOneClickAwayInTheChosenGame() {
        click("game:ring");
        for (const auto& [button, wanted] : std::map<QString, QString>{{"play:ring", "setup"},
                                                                       {"hotSeat", "setup"},
                                                                       {"openRun", "run"},
                                                                       {"todaysRun", "run"},
                                                                       {"openDraft", "draft"},
                                                                       {"openLadder", "ladder"},
                                                                       {"challengeRival", "versus"},
                                                                       {"todaysPuzzle", "puzzle"},
                                                                       {"learn:ring", "lesson"},
                                                                       {"rules:ring", "rules"}}) {
            const FailureNote note(button);
            open("home");
            click(button);
            QCOMPARE(screen(), wanted);
            QCOMPARE(services().get<Navigation>().properties()["game"].toInt(), Game::Ring);
            if (button == "hotSeat")
                QVERIFY(find("opponent:human")->property("isOn").toBool());
        }
    }

    void theDaysPuzzleKeepsTheStreak_data() {
        QTest::addColumn<bool>("endsAfterMidnight");
        QTest::newRow("by day") << false;
        QTest::newRow("at midnight") << true;
    }

    void theDaysPuzzleKeepsTheStreak() {
        QFETCH(bool, endsAfterMidnight);
        const DateLine dateLine;
        const qint64 today = QDate::currentDate().toJulianDay();
        stored([today](db::Database& database) {
            for (const qint64 day : {today - 3, today - 1})
                database.progress().solveDailyPuzzle(day, false);
            return true;
        });
        nextStep();
        QCOMPARE(textOf("streak"), "1-day streak");
        click("game:ring");
        click("todaysPuzzle");
        settle();
        if (endsAfterMidnight)
            DateLine::cross();
        const TableDriver table(*this);
        for (puzzles::Standing standing; !standing.over;) {
            QVERIFY(waitFor([&] {
                table.match().skip();
                return window()->property("settled").toBool();
            }));
            standing = puzzles::standingAfter(puzzles::daily(GameId::Ring, today),
                                              table.match().record().moves);
            if (!standing.over)
                table.playByMouse(QString::fromStdString(standing.next));
        }
        open("home");
        QCOMPARE(textOf("streak"), "2-day streak");
        QCOMPARE(textOf("todaysPuzzleStatus") == "Solved", !endsAfterMidnight);
    }
};
RR_TEST_CLASS(Home);

} // namespace
} // namespace rr::app

#include "home_test.moc"
