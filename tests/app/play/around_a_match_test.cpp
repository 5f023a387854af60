#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/sound/sound_player.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::MatchesRegex;

class AroundAMatch : public TableTest {
protected:
    /// The computer is then thinking, and cannot answer before the event loop next runs.
    void giveTheComputerTheMove() {
        sitDown(
            {NewMatch{.game = GameId::Ring, .seats = seatsFor({"human", "champion"}), .seed = 3}});
        MatchController& controller = match();
        controller.table()->act();
        controller.skip();
        ASSERT_EQ(controller.waitingFor(), "Champion");
        thinking = &controller;
    }

    /// The adviser is stopped by now. This gives its answer time to arrive, if it were to.
    void expectSilence() const {
        services().get<Settings>().setMuted(false);
        const QObject listener;
        bool heard = false;
        QObject::connect(&services().get<Sounds>(), &Sounds::played, &listener,
                         [&] { heard = true; });
        EXPECT_FALSE(waitFor([&] { return heard; }, 600));
        services().get<Settings>().setMuted(true);
    }

    MatchController* thinking = nullptr;
    static constexpr auto kKnockoutInHand =
        R"({"game":"ring","players":[{"hand":["block","haymaker"]},{"life":2,"energy":0}]})";
};

TEST_F(AroundAMatch, ConcedingWhileTheComputerThinksLeavesNothingLate) {
    giveTheComputerTheMove();
    thinking->concede();
    EXPECT_EQ(textOf("resultDetail"), "You conceded.");
    expectSilence();

    EXPECT_THAT(moves(), ElementsAre("end"));
    const std::vector<Record> records = history();
    ASSERT_EQ(records.size(), 1U);
    EXPECT_EQ(records[0].result, (Result{1, Ending::Concede}));
    EXPECT_THAT(records[0].moves, ElementsAre("end"));
}

TEST_F(AroundAMatch, LeavingWhileTheComputerThinksLeavesNothingLate) {
    giveTheComputerTheMove();
    thinking->close();
    expectSilence();

    const std::vector<Record> records = history();
    ASSERT_EQ(records.size(), 1U);
    EXPECT_FALSE(records[0].result);
    EXPECT_THAT(records[0].moves, ElementsAre("end"));
}

TEST_F(AroundAMatch, UndoingWhileTheComputerThinksGivesTheMoveBack) {
    giveTheComputerTheMove();
    thinking->help()->undo();
    expectSilence();
    EXPECT_THAT(moves(), IsEmpty());
    EXPECT_TRUE(match().table()->isDeciding());
    EXPECT_TRUE(match().help()->isAssisted()) << "ending the turn drew a card";
}

TEST_F(AroundAMatch, TheMenuConcedesAfterAskingAndLeaves) {
    sitAt(kKnockoutInHand);
    press(Qt::Key_Escape);
    click("concede");
    click("cancel");
    EXPECT_FALSE(match().isFinished());
    click("menu");
    click("concede");
    click("confirm");
    EXPECT_EQ(textOf("resultDetail"), "You conceded.");
    press(Qt::Key_Escape);
    EXPECT_FALSE(match().help()->canUndo());

    click("menu");
    click("leave");
    ASSERT_TRUE(waitFor([&] { return services().get<Navigation>().screen() == "home"; }));
    EXPECT_EQ(history().size(), 1U);
}

TEST_F(AroundAMatch, AHintShowsAMoveAndItsChanceAndMarksTheMatch) {
    sitAt(R"({"game":"ring","round":3,"clock":5,
              "players":[{"hand":["haymaker"],"energy":3},{"life":2,"energy":0,"roundsWon":2}]})");
    click("hint");
    find("hintBadge");
    EXPECT_THAT(textOf("prompt"), MatchesRegex("Play Haymaker · [0-9]+% to win"));
    table.playByMouse("play haymaker");
    table.settle();
    find("assistedTag");
    EXPECT_TRUE(history().at(0).assisted);
}

TEST_F(AroundAMatch, TakingBackAResultReopensItsOneRowAsAssisted) {
    sitAt(kKnockoutInHand);
    table.playByMouse("play haymaker");
    table.settle();
    EXPECT_EQ(textOf("resultDetail"), "By knockout.");
    press(Qt::Key_Escape);
    click("undo");
    const std::vector<Record> records = history();
    ASSERT_EQ(records.size(), 1U);
    EXPECT_FALSE(records[0].result);
    EXPECT_TRUE(records[0].assisted);
}

TEST_F(AroundAMatch, ActsOutAndAnnouncesEachEventInOrder) {
    services().get<Settings>().setReducedMotion(false);
    services().get<Settings>().setSpeed(3);
    sitAt(kKnockoutInHand);
    const QObject listener;
    QList<MatchEvent::Type> shownEvents;
    QStringList spoken;
    QObject::connect(&match(), &MatchController::happened, &listener,
                     [&](const Cue& cue) { shownEvents.append(cue.type); });
    QObject::connect(&match(), &MatchController::announced, &listener,
                     [&](const QString& text) { spoken.append(text); });
    table.playByMouse("play haymaker");
    find("result");
    EXPECT_EQ(shownEvents, (QList{MatchEvent::Played, MatchEvent::Punched, MatchEvent::Damaged,
                                  MatchEvent::MatchEnded}));
    EXPECT_EQ(spoken, (QStringList{"You play Haymaker", "Haymaker lands: Novice loses 5 life",
                                   "You win!"}));
}

TEST_F(AroundAMatch, AClickSkipsTheAnimationAndPressesNoButtonByAccident) {
    services().get<Settings>().setSpeed(0.5);
    sitAt(R"({"game":"ring","players":[{"hand":["block","jab"]},{}]})");
    QQuickItem* button = find("action");
    click("card:block");
    match().ring()->spitSelected();
    ASSERT_TRUE(match().isAnimating());
    // With no turn of the event loop, so that the animation cannot end by itself first.
    const QPointF centre = button->mapToScene({20, 20});
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        const Qt::MouseButtons held =
            type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
        QMouseEvent event(type, centre, centre, centre, Qt::LeftButton, held, {});
        QCoreApplication::sendEvent(window(), &event);
    }
    EXPECT_FALSE(match().isAnimating());
    EXPECT_THAT(moves(), ElementsAre("spit block"));
}

TEST_F(AroundAMatch, APlayersNameStaysText) {
    sitDown(
        {NewMatch{.seats = {Entrant{{"human", "<b>%2 %1</b>", ""}}, Entrant{{"human", "Zoé", ""}}},
                  .position = kKnockoutInHand}});
    table.playByMouse("spit block");
    table.settle();
    settle();
    EXPECT_THAT(textsOf("logLine"), Contains("<b>%2 %1</b> spits Block"));
}

TEST_F(AroundAMatch, AMatchThatCannotBeOpenedIsReported) {
    for (const TableRequest& request :
         {TableRequest{ResumedMatch{41}}, TableRequest{NewMatch{.position = "{"}},
          TableRequest{NewMatch{.game = GameId::Ring, .seats = seatsFor({"human", "nobody"})}}}) {
        services().get<Navigation>().open("table", {{"request", QVariant::fromValue(request)}});
        ASSERT_TRUE(waitFor([&] { return services().get<Navigation>().screen() == "home"; }));
        EXPECT_FALSE(services().get<Problems>().problem().isEmpty());
        services().get<Problems>().dismissProblem();
        settle();
    }
}

} // namespace
} // namespace rr::app
