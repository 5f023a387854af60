#include "app/base/navigation.h"
#include "app/decks/deck_editor.h"
#include "engine/ladder/ladder.h"
#include "tests/app/play/table_test.h"
#include "tests/app/stored.h"

namespace rr::app {
namespace {

class ResultScreen : public TableTest {
    Q_OBJECT

    GameId game_ = GameId::Ring;

    [[nodiscard]] const ladder::Character& rival(int rung) const {
        return ladder::Ladder::of(game_).characters()[rung];
    }

    void challengeTheFirstRival(GameId game) {
        game_ = game;
        open("versus", {{"game", Game::of(game_)}, {"rung", 0}});
        QCOMPARE(textOf("greeting"), rival(0).lines.entering.in("en"));
        press(Qt::Key_Return);
        settle();
        table.settle();
    }

    /// The same match, as if the rival had given up.
    void winIt(bool assisted) {
        Record record = match().record();
        record.assisted = assisted;
        record.result = Result{record.seats[0].isPerson() ? 0 : 1, Ending::Concede};
        const db::SavedMatch saved{match().historyKey(), match().cardSet(), record};
        stored([&](db::Database& database) { return database.matches().save(saved); });
        match().open({.set = saved.set, .record = record, .key = saved.key});
        table.settle();
    }

private slots:
    void aWinRaisesTheRatingAndLeadsToTheNextRival() {
        challengeTheFirstRival(GameId::Affinage);
        winIt(false);
        QCOMPARE(textOf("partingLine"), rival(0).lines.losing.in("en"));
        QCOMPARE(textOf("nextOpponent"), "Next rival: " + rival(1).name);
        QCOMPARE(textOf("nextRivalTitle"), "Unlocked");
        const int change = std::stoi(textOf("ratingChange"));
        QCOMPARE_GT(change, 0);
        QTRY_COMPARE(std::stoi(textOf("resultRating")), 800 + change);
        QVERIFY(shown("bestYet"));

        press(Qt::Key_Return);
        QCOMPARE(textOf("greeting"), rival(1).lines.entering.in("en"));
    }

    void anAssistedWinSaysWhyItDidNotCount() {
        challengeTheFirstRival(GameId::Ring);
        winIt(true);
        QVERIFY(contains(textOf("assistedTag"), "won’t count"));
        QCOMPARE(textOf("resultRating"), "800");
        QVERIFY(!shown("ratingChange"));
        QVERIFY(!shown("nextOpponent"));
    }

    void aLossOffersARematchAndTheDeckThatWasPlayed() {
        const GameId game = GameId::Ring;
        const db::SavedDeck mine = storeDeck({game, "Mine", standardCards(game)});
        challengeTheFirstRival(GameId::Ring);
        stored([&](db::Database& database) {
            return database.decks().update(mine.id, {game, "Renamed", mine.deck.cards});
        });
        storeDeck({game, "Mine", standardCards(game)});
        match().concede();
        QCOMPARE(textOf("partingLine"), rival(0).lines.winning.in("en"));
        QVERIFY(textOf("ratingChange").starts_with("−"));
        QTRY_VERIFY(find("rematch")->hasActiveFocus());

        click("editDeck");
        QVERIFY(waitFor([&] {
            const auto* editor = window()->findChild<DeckEditor*>();
            return editor != nullptr && editor->name() == "Renamed";
        }));
    }

    void aRematchOfALadderBoutThatWasTakenOverCountsAgain() {
        challengeTheFirstRival(GameId::Ring);
        MatchPlan takenOver = match().plan();
        takenOver.practice = true;
        QVERIFY(!rematchOf(takenOver).practice);
        takenOver.record.decks = {CardSet::builtIn(game_)->standardDeck(),
                                  CardSet::builtIn(game_)->standardDeck()};
        QVERIFY(rematchOf(takenOver).practice);
    }

    void namesTheTurningPointAndOpensItsReview() {
        sitAt(R"({"game":"ring","round":3,"clock":5,"players":[{"hand":["haymaker"],"energy":3},
              {"life":2,"energy":0,"roundsWon":2}]})");
        table.playByMouse("end");
        table.settle();
        QCOMPARE(textOf("resultDetail"), "On points, 2 rounds to 0");
        QVERIFY2(!shown("resultRating"), "a match from a position is not rated");
        find("watchTurningPoint");
        QVERIFY(textOf("turningPoint").starts_with("You had better than “End the turn”."));
        QVERIFY(contains(textOf("turningPoint"), "Haymaker"));
        click("watchTurningPoint");
        QCOMPARE(services().get<Navigation>().screen(), "review");
        QCOMPARE(services().get<Navigation>().properties()["move"].toInt(), 0);
    }
};
RR_TEST_CLASS(ResultScreen);

} // namespace
} // namespace rr::app

#include "result_test.moc"
