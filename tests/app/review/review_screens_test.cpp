#include "app/base/navigation.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/history/match_history.h"
#include "app/ladder/ladder_model.h"
#include "app/puzzles/puzzle_attempt.h"
#include "app/puzzles/puzzle_shelf.h"
#include "app/review/match_review.h"
#include "engine/core/json.h"
#include "engine/ladder/ladder.h"
#include "tests/app/play/table_test.h"
#include "tests/app/stored.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace rr::app {
namespace {

using testing::HasSubstr;

class Learning : public TableTest {
protected:
    MatchReview& review(qint64 id) {
        open("review", {{"matchId", id}});
        return *window()->findChild<MatchReview*>();
    }

    /// Everything that the table's models hold.
    [[nodiscard]] QVariantList tableContents() const {
        QVariantList contents;
        for (const auto* model : match().findChildren<QAbstractListModel*>()) {
            QStringList rows;
            for (int row = 0; row < model->rowCount(); ++row) {
                QJsonObject cells;
                for (const auto& [role, name] : model->roleNames().asKeyValueRange()) {
                    // A troop's key only tells it from the others.
                    if (name != "key")
                        cells[name] = QJsonValue::fromVariant(model->data(model->index(row), role));
                }
                rows << QJsonDocument(cells).toJson(QJsonDocument::Compact);
            }
            rows.sort();
            contents << rows;
        }
        return contents;
    }

    void awaitStage(Exercise::Stage stage) {
        ASSERT_TRUE(waitFor([&] {
            match().skip();
            return window()->findChild<Exercise*>()->stage() == stage && match().isSettled();
        }));
        settle();
    }
};

TEST_F(Learning, SeekingShowsWhatSteppingDoes) {
    for (const GameId game : kGames) {
        Replay& replay = *review(storeOpening(game, 24)).replay();
        std::vector<QVariantList> stepped;
        for (int move = 0; move < 24; ++move) {
            press(Qt::Key_Right);
            table.settle();
            stepped.push_back(tableContents());
        }
        EXPECT_TRUE(match().isFinished()) << "the concession is shown";
        for (int position = 24; position > 0; --position) {
            replay.seek(position);
            table.settle();
            EXPECT_EQ(tableContents(), stepped[position - 1]) << position;
        }
    }
}

TEST_F(Learning, ReplayJumpsByTurnShowsEitherHandAndHandsOver) {
    Replay& replay = *review(storeOpening(GameId::Ring, 12)).replay();
    press(Qt::Key_PageDown);
    table.settle();
    const int secondTurn = replay.position();
    EXPECT_EQ(match().view()->active(), 1);
    EXPECT_FALSE(shown("otherHand:*"));
    click("bothHands");
    EXPECT_EQ(findAll("otherHand:*").size(), match().view()->piles(1).handSize);
    click("seat:1");
    EXPECT_EQ(match().view()->seat(), 1);

    click("takeOver");
    settle();
    ASSERT_EQ(services().get<Navigation>().screen(), "table");
    EXPECT_EQ(moves().size(), secondTurn);
    EXPECT_EQ(match().record().seats[0].player, "pro");
    table.playByMouse("end");
    const std::vector<Record> records = history();
    ASSERT_EQ(records.size(), 2);
    EXPECT_TRUE(records[0].assisted);
    EXPECT_EQ(records[1].moves.size(), 12);
}

TEST_F(Learning, PlaysAMatchThroughByItself) {
    Replay& replay = *review(storeMissedKnockout()).replay();
    press(Qt::Key_Space);
    EXPECT_TRUE(waitFor([&] {
        match().skip();
        return !replay.isPlaying();
    }));
    EXPECT_EQ(replay.position(), 2);
}

TEST_F(Learning, ExplainsABlunderKeepsItAndLetsItBeMended) {
    const qint64 id = storeMissedKnockout();
    review(id);
    EXPECT_EQ(textOf("verdictLabel"), "You · Blunder");
    EXPECT_THAT(textOf("why"), HasSubstr("Better: Haymaker."));
    click("betterLine");
    EXPECT_TRUE(waitFor([&] { return !moves().empty(); }));
    EXPECT_EQ(moves().front(), "play haymaker");

    restart();
    EXPECT_EQ(review(id).job()->progress(), 0) << "it is not graded again";
    click("tryAgain");
    settle();
    table.playByMouse("spit haymaker");
    awaitStage(Exercise::Failed);
    EXPECT_THAT(textOf("speech"), HasSubstr("the same move"));

    open("puzzles", {{"game", Game::Ring}});
    EXPECT_EQ(textOf("blundersText"), "1 position where you can do better.");
    click("blundersButton");
    settle();
    table.playByKeyboard("play haymaker");
    awaitStage(Exercise::Solved);
    click("leaveExercise");
    settle();
    EXPECT_THAT(textOf("blundersText"), HasSubstr("None is waiting"));
}

TEST_F(Learning, LookingIntoAnUnfinishedMatchMarksItAsAssisted) {
    storeMatch(GameId::Ring, kHumanAgainstPro);
    open("history");
    press(Qt::Key_R);
    click("confirm");
    settle();
    EXPECT_EQ(services().get<Navigation>().screen(), "review");
    EXPECT_TRUE(history().at(0).assisted);
    open("review", {{"matchId", 99}});
    EXPECT_TRUE(shown("nothingHere"));
}

TEST_F(Learning, APuzzleIsSolvedAtTheTableAndRemembered) {
    for (const GameId game : kGames) {
        const puzzles::Puzzle& puzzle = puzzles::builtIn(game).front();
        const QString tile = "puzzle:" + QString::fromStdString(puzzle.id);
        open("puzzles", {{"game", Game::of(game)}});
        click(tile);
        settle();
        const Seat foe = other(puzzle.start().actor());
        EXPECT_EQ(findAll("foeHand:*").size(), match().view()->piles(foe).handSize);
        if (game == GameId::Ring) {
            table.playByMouse("end");
            awaitStage(Exercise::Failed);
            click("retryExercise");
        }
        for (puzzles::Standing standing; !standing.over;) {
            ASSERT_TRUE(waitFor([&] {
                match().skip();
                return window()->property("settled").toBool();
            }));
            standing = puzzles::standingAfter(puzzle, moves());
            if (!standing.over)
                table.playByMouse(QString::fromStdString(standing.next));
        }
        EXPECT_EQ(textOf("exerciseTitle"), "Well played!");
        restart();
        open("puzzles", {{"game", Game::of(game)}});
        const auto state = find(tile)->property("modelData").value<PuzzleTile>();
        EXPECT_TRUE(state.solved);
        EXPECT_EQ(state.unaided, game != GameId::Ring);
    }
}

TEST_F(Learning, TheLadderOpensRungByRungAndRatesThePlayer) {
    const ladder::Character& first = ladder::Ladder::of(GameId::Ring).characters()[0];
    open("ladder", {{"game", Game::Ring}});
    const int before = std::stoi(textOf("rating"));
    click("rung:1");
    EXPECT_FALSE(find("challenge")->isEnabled());
    click("rung:0");
    click("challenge");
    settle();
    table.settle();
    Record record = match().record();
    const Seat foe = record.seats[0].player == "human" ? 1 : 0;
    EXPECT_EQ(record.seats[foe].name, first.name);
    EXPECT_EQ((*record.decks)[foe], first.deck);
    record.result = Result{other(foe), Ending::Concede};
    storeRecord(record);

    restart();
    open("ladder", {{"game", Game::Ring}});
    EXPECT_GT(std::stoi(textOf("rating")), before);
    EXPECT_TRUE(find("rung:0")->property("row").value<LadderFoe>().beaten);
    EXPECT_TRUE(find("rung:1")->property("row").value<LadderFoe>().open);
}

TEST_F(Learning, TheResultLeadsToTheReview) {
    sitAt(R"({"game":"ring","players":[{"hand":["haymaker"]},{"life":1,"energy":0}]})");
    table.playByMouse("play haymaker");
    table.settle();
    click("reviewMatch");
    settle();
    EXPECT_EQ(textOf("accuracy:0"), "Accuracy 100%");
}

TEST_F(Learning, StatisticsAgreeWithTheListTheyLeadTo) {
    const std::array<Seating, 2> other{Seating{"human", "", "<b>Été"}, {"novice", "", "standard"}};
    for (int match = 0; match < 3; ++match)
        storeMatch(GameId::Ring, kHumanAgainstPro, Result{match / 2, Ending::Concede});
    storeMatch(GameId::Ring, other, Result{1, Ending::Concede});
    storeMatch(GameId::Ring, other, Result{0, Ending::Concede}, true);
    open("history");
    EXPECT_EQ(textOf("summary"), "3 won, 0 drawn, 2 lost (1 of them assisted)");
    click("view:statistics");
    settle();
    EXPECT_EQ(textOf("overallScore"), "60%");
    EXPECT_THAT(textsOf("score"), testing::UnorderedElementsAre("67%", "50%"));
    click("slice:<b>Été");
    click("view:matches");
    settle();
    EXPECT_EQ(findAll("match:*").size(), 2);
    click("pick:" + QString::number(Facet::Deck));
    type("ete");
    settle();
    EXPECT_EQ(textOf("total"), "2 matches");
    type("x");
    settle();
    click("emptyAction");
    settle();
    EXPECT_EQ(textOf("total"), "5 matches");
}

TEST_F(Learning, ImportsARecordOrSaysWhyNot) {
    const QString path = dataDir() + "/match.json";
    open("history");
    MatchHistory& list = *window()->findChild<MatchHistory*>();
    writeFile(path, R"({"game":"ring","seed":1,"moves":["end"]})");
    list.importFile(QUrl::fromLocalFile(path));
    settle();
    EXPECT_EQ(textOf("total"), "1 match");
    writeFile(path, R"({"game":"ring","seed":1,"moves":["next"]})");
    list.importFile(QUrl::fromLocalFile(path));
    settle();
    EXPECT_THAT(services().get<Problems>().problem().toStdString(),
                HasSubstr("move 1: illegal move"));
}

} // namespace
} // namespace rr::app
