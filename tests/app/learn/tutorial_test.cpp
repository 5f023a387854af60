#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/learn/coach.h"
#include "app/learn/curriculum.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class LessonTest : public UiTest {
protected:
    void cleanup() override {
        UiTest::cleanup();
        byKeyboard_ = false;
    }

    Settings& settings() { return services().get<Settings>(); }
    Coach& coach() { return *find("coach")->property("coach").value<Coach*>(); }

    void openLesson(const QString& game, const QString& id) {
        open("lesson", {{"game", Game::withKey(game)}, {"lesson", id}});
        awaitLearner();
    }

    void awaitLearner() {
        Coach& tutor = coach();
        QVERIFY(waitFor([&] {
            while (tutor.match()->isAnimating())
                tutor.match()->skip();
            return tutor.stage() != Coach::Watching;
        }));
        settle();
    }

    void activate(const QString& button) {
        if (byKeyboard_) {
            QVERIFY2(find(button)->hasActiveFocus(), about(button));
            press(Qt::Key_Return);
        } else {
            click(button);
        }
    }

    void play(const QString& move) {
        byKeyboard_ ? table_.playByKeyboard(move) : table_.playByMouse(move);
        awaitLearner();
    }

    void expectCoachIsLegible() {
        const QQuickItem* speech = find("speech");
        QCOMPARE_LE(speech->property("contentHeight").toDouble(), speech->height());
        const QQuickItem* foot = find(shown("task") ? "task" : "continueLesson");
        QCOMPARE_GT(foot->width(), speech->width() / 2);
        QCOMPARE_LE(foot->x() + foot->width(), speech->width());
        for (const QString& spot : table_.match().highlights())
            QVERIFY2(shown(spot), about(spot));
    }

    /// Does what each step asks, up to the first that leaves a choice if `stopAtChoice`.
    void follow(const Lesson& lesson, bool stopAtChoice = false) {
        Walkthrough solution(lesson);
        for (const LessonStep& step : lesson.steps) {
            const FailureNote note(lesson.id + ": " + step.say.in("en"));
            QCOMPARE(coach().stepNumber(), solution.stepIndex() + 1);
            if (stopAtChoice && (step.challenge || solution.isRedrawing()))
                return;
            expectCoachIsLegible();
            if (coach().stage() == Coach::Reading) {
                activate("continueLesson");
                awaitLearner();
            }
            if (!step.moves.empty())
                solution.proceed();
            QString gesture;
            for (const std::string& move : step.moves) {
                if (solution.stage() == Walkthrough::Stage::Learner) {
                    if (gesture.isEmpty() && table_.stopsPlayingCards(qt(move)))
                        gesture = "next; ";
                    else
                        play(std::exchange(gesture, {}) + qt(move));
                }
                solution.play(move);
            }
            solution.proceed();
        }
        QCOMPARE(coach().stage(), Coach::Finished);
    }

    TableDriver table_{*this};
    bool byKeyboard_ = false;
};

class WholeTutorial : public LessonTest {
    Q_OBJECT

private slots:
    void isFinishedAndRemembered_data() {
        QTest::addColumn<GameId>("game");
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("affinage by mouse, in large French") << GameId::Affinage << false;
        QTest::newRow("affinage by keyboard") << GameId::Affinage << true;
        QTest::newRow("ring by mouse, in large French") << GameId::Ring << false;
        QTest::newRow("ring by keyboard") << GameId::Ring << true;
    }

    void isFinishedAndRemembered() {
        QFETCH(GameId, game);
        QFETCH(bool, byKeyboard);
        byKeyboard_ = byKeyboard;
        if (!byKeyboard_) {
            settings().setLanguageChoice("fr");
            settings().setTextScale(1.3);
        }
        const auto lessons = lessonsOf(game);
        open("learn", {{"game", Game::of(game)}});
        QString button = "lesson:" + qt(lessons.front().id);
        for (const Lesson& lesson : lessons) {
            QVERIFY(!isDone(settings(), lesson));
            if (byKeyboard_ && shown("meetRival"))
                tabTo(button);
            activate(std::exchange(button, "nextLesson"));
            settle();
            awaitLearner();
            follow(lesson);
            if (QTest::currentTestFailed())
                return;
        }
        activate("meetRival");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "versus");

        restart();
        for (const Lesson& lesson : lessons)
            QVERIFY(isDone(settings(), lesson));
    }
};
RR_TEST_CLASS(WholeTutorial);

class Tutorial : public LessonTest {
    Q_OBJECT

private slots:
    void saysWhatToDoAndRefusesAnythingElse() {
        openLesson("ring", "punch");
        click("continueLesson");
        awaitLearner();
        QCOMPARE(textOf("task"), "Play Jab");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, table_.playByMouse("play uppercut"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, table_.playByMouse("end"));
        QVERIFY(table_.match().record().moves.empty());

        settings().setLanguageChoice("fr");
        QCOMPARE(textOf("task"), "Jouez Jab");
        QVERIFY(contains(textOf("speech"), "<b>énergie</b>"));
    }

    void stepsBackEvenWhileAMoveIsShown() {
        openLesson("ring", "wind");
        table_.playByMouse("play uppercut");
        awaitLearner();
        table_.playByMouse("end");
        press(Qt::Key_Backspace);
        awaitLearner();
        QCOMPARE_LT(coach().stepNumber(), 3);
        while (coach().stepNumber() > 1) {
            click("stepBack");
            awaitLearner();
        }
        QVERIFY(table_.match().record().moves.empty());
        QCOMPARE(textOf("task"), "Play Uppercut");
    }

    void aFailedChallengeCanBeRetriedOrShown() {
        openLesson("ring", "wind");
        follow(*std::ranges::find(lessonsOf(GameId::Ring), "wind", &Lesson::id), true);
        play("end");
        QCOMPARE(coach().stage(), Coach::Failed);
        click("continueLesson");
        awaitLearner();
        QCOMPARE(coach().stage(), Coach::Challenged);
        play("play cross");
        click("showSolution");
        awaitLearner();
        QVERIFY(table_.match().record().moves.empty());
        QCOMPARE(textOf("task"), "Put Slip in the bucket");
    }

    void theBasicsEndWithARedrawAndLeadToTheFirstRival() {
        openLesson("ring", "rounds");
        follow(*std::ranges::find(lessonsOf(GameId::Ring), "rounds", &Lesson::id), true);
        for (const char* name : {"card:jab", "card:sponge", "action"})
            click(name);
        QTRY_COMPARE((awaitLearner(), coach().stage()), Coach::Reading);
        QCOMPARE(table_.match().record().moves,
                 (std::vector<std::string>{"redraw jab", "redraw sponge", "keep", "keep"}));
        click("continueLesson");
        QTRY_COMPARE(textOf("meetRival"), "Challenge Pitchoun");
        click("meetRival");
        settle();
        click("start");
        settle();
        QCOMPARE(table_.match().cardSet(), CardSet::builtIn(GameId::Ring, Edition::Second));
    }

    void escapeLeadsFromTheLastSheetToTheList() {
        openLesson("ring", "rounds");
        follow(*std::ranges::find(lessonsOf(GameId::Ring), "rounds", &Lesson::id));
        press(Qt::Key_Escape);
        QCOMPARE(textOf("progress"), "Lessons done: 1 of 7");
    }

    void progressSkipsWhatIsDoneAndKeepsWhatItDoesNotKnow() {
        settings().setValue("lessonsDone", QStringList{"ring/punch", "ring/of-the-future"});
        open("learn", {{"game", Game::Ring}});
        QCOMPARE(textOf("progress"), "Lessons done: 1 of 7");
        QVERIFY(find("lesson:answer")->hasActiveFocus());
        markDone(settings(), lessonsOf(GameId::Ring)[1]);
        QCOMPARE(settings().value("lessonsDone").toStringList().join(' '),
                 "ring/punch ring/of-the-future ring/answer");
    }

    void isOfferedAtFirstStartOnly() {
        Launch launch = usualLaunch();
        launch.greets = true;
        start(launch);
        click("welcome:ring");
        QCOMPARE(coach().lesson().id, "punch");
        start(launch);
        QVERIFY(!shown("welcome:ring"));
    }
};
RR_TEST_CLASS(Tutorial);

} // namespace
} // namespace rr::app

#include "tutorial_test.moc"
