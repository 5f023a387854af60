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

class Learning : public TableTest {
    Q_OBJECT

    MatchReview& review(qint64 id, int move = 0) {
        open("review", {{"matchId", id}, {"move", move}});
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
        QVERIFY(waitFor([&] {
            match().skip();
            return window()->findChild<Exercise*>()->stage() == stage && match().isSettled();
        }));
        settle();
    }

private slots:
    void seekingShowsWhatSteppingDoes() {
        for (const GameId game : kGames) {
            Replay& replay = *review(storeOpening(game, 24)).replay();
            std::vector<QVariantList> stepped;
            for (int move = 0; move < 24; ++move) {
                press(Qt::Key_Right);
                table.settle();
                stepped.push_back(tableContents());
            }
            QVERIFY2(match().isFinished(), "the concession is shown");
            for (int position = 24; position > 0; --position) {
                replay.seek(position);
                table.settle();
                const FailureNote note(position);
                QCOMPARE(tableContents(), stepped[position - 1]);
            }
        }
    }

    void replayJumpsByTurnShowsEitherHandAndHandsOver() {
        Replay& replay = *review(storeOpening(GameId::Ring, 12)).replay();
        press(Qt::Key_PageDown);
        table.settle();
        const int secondTurn = replay.position();
        QCOMPARE(match().view()->active(), 1);
        QVERIFY(!shown("otherHand:*"));
        click("bothHands");
        QCOMPARE(findAll("otherHand:*").size(), match().view()->piles(1).handSize);
        click("seat:1");
        QCOMPARE(match().view()->seat(), 1);

        click("takeOver");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "table");
        QCOMPARE(moves().size(), secondTurn);
        QCOMPARE(match().record().seats[0].player, "pro");
        table.playByMouse("end");
        const std::vector<Record> records = history();
        QCOMPARE(records.size(), 2);
        QVERIFY(records[0].assisted);
        QCOMPARE(records[1].moves.size(), 12);
    }

    void playsAMatchThroughByItself() {
        Replay& replay = *review(storeMissedKnockout()).replay();
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] {
            match().skip();
            return !replay.isPlaying();
        }));
        QCOMPARE(replay.position(), 2);
    }

    void explainsABlunderKeepsItAndLetsItBeMended() {
        const qint64 id = storeMissedKnockout();
        review(id);
        QCOMPARE(textOf("verdictLabel"), "Turning point · You · Blunder");
        QVERIFY(textOf("why").starts_with("Throw your Haymaker."));
        QVERIFY(lacks(textOf("why"), "%"));
        QCOMPARE(findAll("coachArrow").size(), 2);
        click("reasonDetails");
        QVERIFY(contains(textOf("why"), "a win chance of 100%"));
        click("betterLine");
        QVERIFY(waitFor([&] { return !moves().empty(); }));
        QCOMPARE(moves().front(), "play haymaker");

        restart();
        QCOMPARE(review(id).job()->progress(), 0); // It is not graded again.
        click("tryAgain");
        settle();
        table.playByMouse("spit haymaker");
        awaitStage(Exercise::Failed);
        QVERIFY(contains(textOf("speech"), "the same move"));
        QVERIFY(lacks(textOf("speech"), "Throw"));
        QVERIFY(!shown("coachArrow"));
        click("retryExercise");
        click("exerciseHint");
        QVERIFY(contains(textOf("speech"), "that’s a knockout"));
        QVERIFY(shown("coachArrow"));

        open("puzzles", {{"game", Game::Ring}});
        QCOMPARE(textOf("blundersText"), "1 position where you can do better.");
        click("blundersButton");
        settle();
        table.playByKeyboard("play haymaker");
        awaitStage(Exercise::Solved);
        click("leaveExercise");
        settle();
        QVERIFY(contains(textOf("blundersText"), "None yet"));
    }

    void opensOnTheTurningPointAndListsRealChoicesWithOneChanceEach() {
        const qint64 id = storeOpening(GameId::Ring, 24);
        MatchReview& grades = review(id, -1);
        QVERIFY(waitFor([&] { return grades.isComplete(); }));
        QVERIFY(grades.verdict().turningPoint);
        QCOMPARE_GT(grades.replay()->position(), 0);

        const StoredMatch& stored = *grades.replay()->stored();
        QCOMPARE_LT(grades.rowCount(), stored.length());
        QCOMPARE(grades.at(0).value<ReviewMove>().when, "Round 1, turn 1");
        for (int index = 0; index < grades.rowCount(); ++index) {
            const auto row = grades.at(index).value<ReviewMove>();
            QCOMPARE_GT(stored.views[row.move].options().size(), 1U);
            grades.replay()->seek(row.move);
            table.settle();
            QCOMPARE(grades.verdict().chance, row.chance);
            QCOMPARE(grades.chances()[row.move + 1], row.chance);
        }
    }

    void aHintGivesItsReasonUntilTheMoveIsMade() {
        sitAt(R"({"game":"ring","players":[{"hand":["haymaker"]},{"life":5,"energy":0}]})");
        click("hint");
        QVERIFY(waitFor([&] { return shown("hintReason"); }));
        QVERIFY(contains(textOf("hintReason"), "that’s a knockout"));
        QVERIFY(shown("coachArrow"));
        table.playByMouse("play haymaker");
        QVERIFY(!shown("hintReason"));
    }

    void aClickOnAHistoryRowOpensIt() {
        storeMissedKnockout();
        open("history");
        click("players");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "review");
    }

    void lookingIntoAnUnfinishedMatchMarksItAsAssisted() {
        storeMatch(GameId::Ring, kHumanAgainstPro);
        open("history");
        press(Qt::Key_R);
        click("confirm");
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "review");
        QVERIFY(history().at(0).assisted);
        open("review", {{"matchId", 99}});
        QVERIFY(shown("nothingHere"));
    }

    void aPuzzleIsSolvedAtTheTableAndRemembered() {
        for (const GameId game : kGames) {
            const puzzles::Puzzle& puzzle = puzzles::builtIn(game, Edition::Second).front();
            const QString tile = "puzzle:" + QString::fromStdString(puzzle.id);
            open("puzzles", {{"game", Game::of(game)}});
            click(tile);
            settle();
            const Seat foe = other(puzzle.start().actor());
            QCOMPARE(findAll("foeHand:*").size(), match().view()->piles(foe).handSize);
            if (game == GameId::Ring) {
                table.playByMouse("end");
                awaitStage(Exercise::Failed);
                click("retryExercise");
            }
            for (puzzles::Standing standing; !standing.over;) {
                QVERIFY(waitFor([&] {
                    match().skip();
                    return window()->property("settled").toBool();
                }));
                standing = puzzles::standingAfter(puzzle, moves());
                if (!standing.over)
                    table.playByMouse(QString::fromStdString(standing.next));
            }
            QCOMPARE(textOf("exerciseTitle"), "Well played!");
            restart();
            open("puzzles", {{"game", Game::of(game)}});
            const auto state = find(tile)->property("modelData").value<PuzzleTile>();
            QVERIFY(state.solved);
            QCOMPARE(state.unaided, game != GameId::Ring);
        }
    }

    void theFirstEditionsPuzzlesKeepTheirMarks() {
        const std::string id = puzzles::builtIn(GameId::Ring, Edition::First).front().id;
        const QString tile = "puzzle:" + QString::fromStdString(id);
        stored([&](db::Database& database) {
            database.learning().solvePuzzle(id, {true, 1});
            return true;
        });
        open("puzzles", {{"game", Game::Ring}});
        QVERIFY(!shown(tile));
        click("shelf:first");
        QVERIFY(find(tile)->property("modelData").value<PuzzleTile>().solved);
        click(tile);
        settle();
        QCOMPARE(match().cardSet(), CardSet::builtIn(GameId::Ring));
    }

    void theLadderOpensRungByRungAndRatesThePlayer() {
        const ladder::Character& first = ladder::Ladder::of(GameId::Ring).characters()[0];
        open("ladder", {{"game", Game::Ring}});
        const int before = std::stoi(textOf("rating"));
        click("rung:1");
        QVERIFY(!find("challenge")->isEnabled());
        click("rung:0");
        click("challenge");
        settle();
        click("start");
        settle();
        table.settle();
        Record record = match().record();
        const Seat foe = record.seats[0].player == "human" ? 1 : 0;
        QCOMPARE(record.seats[foe].name, first.name);
        QCOMPARE((*record.decks)[foe], first.deck);
        record.result = Result{other(foe), Ending::Concede};
        storeRecord(record);

        restart();
        open("ladder", {{"game", Game::Ring}});
        QCOMPARE_GT(std::stoi(textOf("rating")), before);
        QVERIFY(find("rung:0")->property("row").value<LadderFoe>().beaten);
        QVERIFY(find("rung:1")->property("row").value<LadderFoe>().open);
    }

    void theResultLeadsToTheReview() {
        sitAt(R"({"game":"ring","players":[{"hand":["haymaker"]},{"life":1,"energy":0}]})");
        table.playByMouse("play haymaker");
        table.settle();
        click("reviewMatch");
        settle();
        QCOMPARE(textOf("accuracy:0"), "Accuracy 100%");
    }

    void statisticsAgreeWithTheListTheyLeadTo() {
        const std::array<Seating, 2> other{Seating{"human", "", "<b>Été"},
                                           {"novice", "", "standard"}};
        for (int match = 0; match < 3; ++match)
            storeMatch(GameId::Ring, kHumanAgainstPro, Result{match / 2, Ending::Concede});
        storeMatch(GameId::Ring, other, Result{1, Ending::Concede});
        storeMatch(GameId::Ring, other, Result{0, Ending::Concede}, true);
        open("history");
        QCOMPARE(textOf("summary"), "3 won, 0 drawn, 2 lost (1 of them assisted)");
        click("view:statistics");
        settle();
        QCOMPARE(textOf("overallScore"), "60%");
        QCOMPARE(sorted(textsOf("score")), (Strings{"50%", "67%"}));
        QCOMPARE(textOf("overallGames"), "3 wins, 2 losses");
        for (const QQuickItem* bar : findAll("winBar"))
            QVERIFY(bar->width() >= bar->parentItem()->width() / 2 &&
                    bar->width() < 0.7 * bar->parentItem()->width());
        click("slice:<b>Été");
        click("view:matches");
        settle();
        QCOMPARE(findAll("match:*").size(), 2);
        click("pick:" + QString::number(Facet::Deck));
        type("ete");
        settle();
        QCOMPARE(textOf("total"), "2 matches");
        type("x");
        settle();
        click("emptyAction");
        settle();
        QCOMPARE(textOf("total"), "5 matches");
    }

    void importsARecordOrSaysWhyNot() {
        const QString path = dataDir() + "/match.json";
        open("history");
        MatchHistory& list = *window()->findChild<MatchHistory*>();
        writeFile(path, R"({"game":"ring","seed":1,"moves":["end"]})");
        list.importFile(QUrl::fromLocalFile(path));
        settle();
        QCOMPARE(textOf("total"), "1 match");
        writeFile(path, R"({"game":"ring","seed":1,"moves":["next"]})");
        list.importFile(QUrl::fromLocalFile(path));
        settle();
        QVERIFY(contains(services().get<Problems>().problem(), "move 1: illegal move"));
    }
};
RR_TEST_CLASS(Learning);

} // namespace
} // namespace rr::app

#include "review_screens_test.moc"
