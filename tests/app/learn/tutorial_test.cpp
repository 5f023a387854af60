#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/learn/coach.h"
#include "app/learn/curriculum.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

using testing::HasSubstr;

class Tutorial : public UiTest {
protected:
    Settings& settings() { return services().get<Settings>(); }
    Coach& coach() { return *find("coach")->property("coach").value<Coach*>(); }

    void openLesson(const QString& game, const QString& id) {
        open("lesson", {{"game", Game::withKey(game)}, {"lesson", id}});
        awaitLearner();
    }

    void awaitLearner() {
        Coach& tutor = coach();
        ASSERT_TRUE(waitFor([&] {
            while (tutor.match()->isAnimating())
                tutor.match()->skip();
            return tutor.stage() != Coach::Watching;
        }));
        settle();
    }

    void activate(const QString& button) {
        if (byKeyboard_) {
            ASSERT_TRUE(find(button)->hasActiveFocus()) << button.toStdString();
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
        EXPECT_LE(speech->property("contentHeight").toDouble(), speech->height());
        const QQuickItem* foot = find(shown("task") ? "task" : "continueLesson");
        EXPECT_GT(foot->width(), speech->width() / 2);
        EXPECT_LE(foot->x() + foot->width(), speech->width());
        for (const QString& spot : table_.match().highlights())
            EXPECT_TRUE(shown(spot)) << spot.toStdString();
    }

    /// Does what each step asks, up to the first challenge if `stopAtChallenge`.
    void follow(const Lesson& lesson, bool stopAtChallenge = false) {
        Walkthrough solution(lesson);
        for (const LessonStep& step : lesson.steps) {
            SCOPED_TRACE(lesson.id + ": " + step.say.in("en"));
            ASSERT_EQ(coach().stepNumber(), solution.stepIndex() + 1);
            if (step.challenge && stopAtChallenge)
                return;
            expectCoachIsLegible();
            if (coach().stage() == Coach::Reading) {
                activate("continueLesson");
                awaitLearner();
            }
            if (!step.moves.empty())
                solution.proceed();
            for (const std::string& move : step.moves) {
                if (solution.stage() == Walkthrough::Stage::Learner)
                    play(qt(move));
                solution.play(move);
            }
            solution.proceed();
        }
        EXPECT_EQ(coach().stage(), Coach::Finished);
    }

    TableDriver table_{*this};
    bool byKeyboard_ = false;
};

struct Way {
    GameId game;
    bool byKeyboard;
};

class WholeTutorial : public Tutorial, public testing::WithParamInterface<Way> {};
INSTANTIATE_TEST_SUITE_P(Games, WholeTutorial,
                         testing::Values(Way{GameId::Affinage, false}, Way{GameId::Affinage, true},
                                         Way{GameId::Ring, false}, Way{GameId::Ring, true}),
                         [](const testing::TestParamInfo<Way>& info) {
                             return std::string(nameOf(info.param.game)) +
                                    (info.param.byKeyboard ? "ByKeyboard" : "ByMouseInLargeFrench");
                         });

TEST_P(WholeTutorial, IsFinishedAndRemembered) {
    byKeyboard_ = GetParam().byKeyboard;
    if (!byKeyboard_) {
        settings().setLanguageChoice("fr");
        settings().setTextScale(1.3);
    }
    const auto lessons = lessonsOf(GetParam().game);
    open("learn", {{"game", Game::of(GetParam().game)}});
    QString button = "lesson:" + qt(lessons.front().id);
    for (const Lesson& lesson : lessons) {
        EXPECT_FALSE(isDone(settings(), lesson));
        activate(std::exchange(button, "nextLesson"));
        settle();
        awaitLearner();
        ASSERT_NO_FATAL_FAILURE(follow(lesson));
    }
    activate("playMatch");
    settle();
    EXPECT_EQ(services().get<Navigation>().screen(), "setup");

    restart();
    for (const Lesson& lesson : lessons)
        EXPECT_TRUE(isDone(settings(), lesson));
}

TEST_F(Tutorial, SaysWhatToDoAndRefusesAnythingElse) {
    openLesson("ring", "punch");
    click("continueLesson");
    awaitLearner();
    EXPECT_EQ(textOf("task"), "Play Jab");
    EXPECT_THROW(table_.playByMouse("play uppercut"), std::runtime_error);
    EXPECT_THROW(table_.playByMouse("end"), std::runtime_error);
    EXPECT_TRUE(table_.match().record().moves.empty());

    settings().setLanguageChoice("fr");
    EXPECT_EQ(textOf("task"), "Jouez Jab");
    EXPECT_THAT(textOf("speech"), HasSubstr("<b>énergie</b>"));
}

TEST_F(Tutorial, StepsBackEvenWhileAMoveIsShown) {
    openLesson("ring", "wind");
    table_.playByMouse("play uppercut");
    awaitLearner();
    table_.playByMouse("end");
    press(Qt::Key_Backspace);
    awaitLearner();
    EXPECT_LT(coach().stepNumber(), 3);
    while (coach().stepNumber() > 1) {
        click("stepBack");
        awaitLearner();
    }
    EXPECT_TRUE(table_.match().record().moves.empty());
    EXPECT_EQ(textOf("task"), "Play Uppercut");
}

TEST_F(Tutorial, AFailedChallengeCanBeRetriedOrShown) {
    openLesson("ring", "wind");
    follow(*std::ranges::find(lessonsOf(GameId::Ring), "wind", &Lesson::id), true);
    play("end");
    EXPECT_EQ(coach().stage(), Coach::Failed);
    click("continueLesson");
    awaitLearner();
    EXPECT_EQ(coach().stage(), Coach::Challenged);
    play("play cross");
    click("showSolution");
    awaitLearner();
    EXPECT_TRUE(table_.match().record().moves.empty());
    EXPECT_EQ(textOf("task"), "Put Slip in the bucket");
}

TEST_F(Tutorial, EscapeLeadsFromTheLastSheetToTheList) {
    openLesson("ring", "rounds");
    follow(*std::ranges::find(lessonsOf(GameId::Ring), "rounds", &Lesson::id));
    press(Qt::Key_Escape);
    EXPECT_EQ(textOf("progress"), "Lessons done: 1 of 6");
}

TEST_F(Tutorial, ProgressSkipsWhatIsDoneAndKeepsWhatItDoesNotKnow) {
    settings().setValue("lessonsDone", QStringList{"ring/punch", "ring/of-the-future"});
    open("learn", {{"game", Game::Ring}});
    EXPECT_EQ(textOf("progress"), "Lessons done: 1 of 6");
    EXPECT_TRUE(find("lesson:answer")->hasActiveFocus());
    markDone(settings(), lessonsOf(GameId::Ring)[1]);
    EXPECT_EQ(settings().value("lessonsDone").toStringList().join(' '),
              "ring/punch ring/of-the-future ring/answer");
}

TEST_F(Tutorial, IsOfferedAtFirstStartOnly) {
    Launch launch = usualLaunch();
    launch.greets = true;
    start(launch);
    click("welcome:ring");
    EXPECT_EQ(coach().lesson().id, "punch");
    start(launch);
    EXPECT_FALSE(shown("welcome:ring"));
}

} // namespace
} // namespace rr::app
