#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/play/adviser.h"
#include "app/sound/sound_player.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

class AroundAMatch : public TableTest {
    Q_OBJECT

    /// The computer is then thinking, and cannot answer before the event loop next runs.
    void giveTheComputerTheMove() {
        sitDown(
            {NewMatch{.game = GameId::Ring, .seats = seatsFor({"human", "champion"}), .seed = 3}});
        MatchController& controller = match();
        controller.table()->act();
        controller.skip();
        QCOMPARE(controller.waitingFor(), "Champion");
        thinking = &controller;
    }

    /// The adviser is stopped by now. A second one, asked later, answers after it would have.
    void expectSilence() const {
        services().get<Settings>().setMuted(false);
        const QObject listener;
        bool heard = false;
        QObject::connect(&services().get<Sounds>(), &Sounds::played, &listener,
                         [&] { heard = true; });
        Adviser witness;
        witness.attach(services());
        Record record;
        record.game = GameId::Ring;
        witness.ask(Match::start(CardSet::builtIn(record.game), record).view(0),
                    {ai::Level::Champion});
        QVERIFY(waitFor([&] { return witness.advice().has_value(); }));
        QVERIFY(!heard);
        services().get<Settings>().setMuted(true);
    }

    MatchController* thinking = nullptr;
    static constexpr auto kKnockoutInHand =
        R"({"game":"ring","players":[{"hand":["block","haymaker"]},{"life":2,"energy":0}]})";

private slots:
    void concedingWhileTheComputerThinksLeavesNothingLate() {
        giveTheComputerTheMove();
        thinking->concede();
        QCOMPARE(textOf("resultDetail"), "You conceded.");
        expectSilence();

        QCOMPARE(moves(), Strings{"end"});
        const std::vector<Record> records = history();
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records[0].result, (Result{1, Ending::Concede}));
        QCOMPARE(records[0].moves, Strings{"end"});
    }

    void leavingWhileTheComputerThinksLeavesNothingLate() {
        giveTheComputerTheMove();
        thinking->close();
        expectSilence();

        const std::vector<Record> records = history();
        QCOMPARE(records.size(), 1U);
        QVERIFY(!records[0].result);
        QCOMPARE(records[0].moves, Strings{"end"});
    }

    void undoingWhileTheComputerThinksGivesTheMoveBack() {
        giveTheComputerTheMove();
        thinking->help()->undo();
        expectSilence();
        QCOMPARE(moves(), Strings{});
        QVERIFY(match().table()->isDeciding());
        QVERIFY2(match().help()->isAssisted(), "ending the turn drew a card");
    }

    void theMenuConcedesAfterAskingAndLeaves() {
        sitAt(kKnockoutInHand);
        press(Qt::Key_Escape);
        click("concede");
        click("cancel");
        QVERIFY(!match().isFinished());
        click("menu");
        click("concede");
        click("confirm");
        QCOMPARE(textOf("resultDetail"), "You conceded.");
        press(Qt::Key_Escape);
        QVERIFY(!match().help()->canUndo());

        click("menu");
        click("leave");
        QVERIFY(waitFor([&] { return services().get<Navigation>().screen() == "home"; }));
        QCOMPARE(history().size(), 1U);
    }

    void aHintShowsAMoveAndItsChanceAndMarksTheMatch() {
        sitAt(R"({"game":"ring","round":3,"clock":5,
              "players":[{"hand":["haymaker"],"energy":3},{"life":2,"energy":0,"roundsWon":2}]})");
        click("hint");
        find("hintBadge");
        QVERIFY(fitsPattern(textOf("prompt"), "^Play Haymaker · [0-9]+% to win$"));
        table.playByMouse("play haymaker");
        table.settle();
        find("assistedTag");
        QVERIFY(history().at(0).assisted);
    }

    void takingBackAResultReopensItsOneRowAsAssisted() {
        sitAt(kKnockoutInHand);
        table.playByMouse("play haymaker");
        table.settle();
        QCOMPARE(textOf("resultDetail"), "Knockout in round 1");
        press(Qt::Key_Escape);
        click("undo");
        const std::vector<Record> records = history();
        QCOMPARE(records.size(), 1U);
        QVERIFY(!records[0].result);
        QVERIFY(records[0].assisted);
    }

    void actsOutAndAnnouncesEachEventInOrder() {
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
        QCOMPARE(shownEvents, (QList{MatchEvent::Played, MatchEvent::Punched, MatchEvent::Damaged,
                                     MatchEvent::MatchEnded}));
        QCOMPARE(spoken, (QStringList{"You play Haymaker", "Haymaker lands: Novice loses 5 life",
                                      "You win!"}));
    }

    void aClickSkipsTheAnimationAndPressesNoButtonByAccident() {
        services().get<Settings>().setSpeed(0.5);
        sitAt(R"({"game":"ring","players":[{"hand":["block","jab"]},{}]})");
        QQuickItem* button = find("action");
        click("card:block");
        match().ring()->spitSelected();
        QVERIFY(match().isAnimating());
        // With no turn of the event loop, so that the animation cannot end by itself first.
        const QPointF centre = button->mapToScene({20, 20});
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            const Qt::MouseButtons held =
                type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
            QMouseEvent event(type, centre, centre, centre, Qt::LeftButton, held, {});
            QCoreApplication::sendEvent(window(), &event);
        }
        QVERIFY(!match().isAnimating());
        QCOMPARE(moves(), Strings{"spit block"});
    }

    void aPlayersNameStaysText() {
        sitDown({NewMatch{
            .seats = {Entrant{{"human", "<b>%2 %1</b>", ""}}, Entrant{{"human", "Zoé", ""}}},
            .position = kKnockoutInHand}});
        table.playByMouse("spit block");
        table.settle();
        settle();
        QVERIFY(includes(textsOf("logLine"), "<b>%2 %1</b> spits Block"));
    }

    void aMatchThatCannotBeOpenedIsReported() {
        for (const TableRequest& request :
             {TableRequest{ResumedMatch{41}}, TableRequest{NewMatch{.position = "{"}},
              TableRequest{
                  NewMatch{.game = GameId::Ring, .seats = seatsFor({"human", "nobody"})}}}) {
            services().get<Navigation>().open("table", {{"request", QVariant::fromValue(request)}});
            QVERIFY(waitFor([&] { return services().get<Navigation>().screen() == "home"; }));
            QVERIFY(!services().get<Problems>().problem().isEmpty());
            services().get<Problems>().dismissProblem();
            settle();
        }
    }
};
RR_TEST_CLASS(AroundAMatch);

} // namespace
} // namespace rr::app

#include "around_a_match_test.moc"
