#include "engine/puzzles/miner.h"
#include "engine/puzzles/proof.h"
#include "tests/engine/support.h"

#include <set>

namespace rr::puzzles {
namespace {

using namespace test;
using Moves = std::vector<std::string>;

Puzzle ringPuzzle(Goal goal, const char* players, std::array<int, 2> draws = {}) {
    Puzzle puzzle;
    puzzle.game = GameId::Ring;
    puzzle.goal = goal;
    puzzle.draws = draws;
    puzzle.position =
        std::make_shared<const Json>(Json{{"game", "ring"}, {"players", parseJson(players)}});
    return puzzle;
}

class Proofs : public QObject {
    Q_OBJECT

private slots:
    void acceptEveryOrderThatWinsAndRefuteTheRest() {
        const Puzzle puzzle = ringPuzzle(Goal::Win, R"([
        {"energy":3,"hand":["uppercut","remise","slip"],"deck":["slip","slip"]},
        {"life":4,"energy":0,"deck":["slip"]}])");
        QCOMPARE(prove(puzzle).outcome, Outcome::Met);
        for (const char* first : {"play uppercut", "play remise", "spit slip"})
            QVERIFY2(standingAfter(puzzle, Moves{first}).onTrack, about(first));
        QVERIFY(!standingAfter(puzzle, Moves{"spit remise"}).onTrack);
        QVERIFY(!standingAfter(puzzle, Moves{"play remise", "take", "spit slip"}).onTrack);
    }

    void allowForEveryAnswer() {
        const Puzzle puzzle = ringPuzzle(Goal::Win, R"([
        {"energy":2,"hand":["uppercut"],"deck":["slip","slip"]},
        {"life":3,"energy":1,"hand":["check-hook"],"deck":["slip"]}])");
        QCOMPARE(prove(puzzle).outcome, Outcome::Missed);
        QCOMPARE(standingAfter(puzzle, Moves{"play uppercut"}).next, "play check-hook");
    }

    void useTheAbilitiesOfTheSecondEdition() {
        Puzzle puzzle = ringPuzzle(Goal::Win, R"([
        {"energy":6,"hand":["feint","uppercut"],"deck":["slip","slip"]},
        {"life":4,"energy":0,"deck":["slip"]}])");
        puzzle.edition = Edition::Second;
        QCOMPARE(prove(puzzle).solution, (Moves{"play feint", "take", "play uppercut", "take"}));
        QVERIFY(!standingAfter(puzzle, Moves{"spit feint"}).onTrack);
    }

    void neverLeanOnADrawThatIsNotShown() {
        const char* players = R"([{"energy":3,"hand":["jab"],"deck":["uppercut","slip","slip"]},
                              {"life":4,"energy":0,"deck":["slip"]}])";
        QCOMPARE(prove(ringPuzzle(Goal::Win, players)).outcome, Outcome::Unknown);
        QCOMPARE(prove(ringPuzzle(Goal::Win, players, {1, 0})).outcome, Outcome::Met);
    }
};
RR_TEST_CLASS(Proofs);

/// Plays every reply with the plain Match, and the solver's move in each position that arises.
void expectGoalAgainstEveryReply(const Puzzle& puzzle, const Match& match, int& budget) {
    const Seat hero = puzzle.start().actor();
    const Standing standing = standingAfter(puzzle, match.record().moves);
    QVERIFY2(standing.onTrack, about(puzzle.id));
    if (standing.over) {
        const Json start = puzzle.start().position()["players"][other(hero)];
        const Json end = match.position()["players"][other(hero)];
        QVERIFY2(!(match.result() && match.result()->winner == other(hero)), about(puzzle.id));
        if (puzzle.game == GameId::Ring && puzzle.goal == Goal::Win) {
            QVERIFY2(match.result() && match.result()->winner == hero, about(puzzle.id));
        } else if (puzzle.game == GameId::Ring && puzzle.goal == Goal::Chain) {
            QCOMPARE_GE(start["life"].get<int>() - end["life"].get<int>(), puzzle.target);
        } else if (puzzle.goal == Goal::Chain) {
            QCOMPARE_GE(end["discard"].size() - start["discard"].size(), puzzle.target);
        }
        return;
    }
    for (const std::string& move : match.actor() == hero ? Moves{standing.next} : match.moves()) {
        Match next = match;
        next.play(move);
        if (--budget > 0)
            expectGoalAgainstEveryReply(puzzle, next, budget);
    }
}

class Puzzles : public QObject {
    Q_OBJECT

    /// `rindring-cli puzzles verify`, which its own test runs, proves them all.
    [[nodiscard]] static std::vector<Puzzle> sample() {
        std::vector<Puzzle> some;
        for (const Edition edition : kEditions) {
            const std::vector<Puzzle>& all = builtIn(currentGame(), edition);
            for (std::size_t index = 0; index < all.size(); index += 12)
                some.push_back(all[index]);
        }
        return some;
    }

private slots:
    void initTestCase_data() { addGameRows(); }

    void areManyAndVaried() {
        std::set<std::string> ids;
        std::set<std::pair<Goal, int>> kinds;
        for (const Puzzle& puzzle : builtIn(currentGame(), Edition::Second)) {
            ids.insert(puzzle.id);
            kinds.insert({puzzle.goal, puzzle.difficulty});
            const Seat hero = puzzle.start().actor();
            Record record = puzzle.record();
            record.moves = puzzle.solution;
            const Match end = Match::replay(puzzle.cards(), record);
            QVERIFY2(puzzle.goal != Goal::Win || end.result()->winner == hero, about(puzzle.id));
        }
        QCOMPARE_GE(ids.size(), 60);
        QCOMPARE_GE(kinds.size(), 8);

        std::set<std::string> days;
        for (std::size_t day = 0; day < ids.size(); ++day)
            days.insert(daily(currentGame(), 2'461'000 + static_cast<std::int64_t>(day)).id);
        QCOMPARE(days, ids);
    }

    void holdWhateverLiesUnderTheShownCards() {
        Random chance(5);
        for (Puzzle puzzle : sample()) {
            Json position = *puzzle.position;
            position["seed"] = chance.next() & kMaxSeed;
            for (const Seat seat : {0, 1}) {
                auto deck = position["players"][seat]["deck"].get<CardIds>();
                std::span under =
                    std::span(deck).subspan(std::min<std::size_t>(puzzle.draws[seat], deck.size()));
                chance.shuffle(under);
                position["players"][seat]["deck"] = deck;
            }
            puzzle.position = std::make_shared<const Json>(position);
            const FailureNote note(puzzle.id);
            QCOMPARE(prove(puzzle).solution, puzzle.solution);
            int budget = 12;
            expectGoalAgainstEveryReply(puzzle, puzzle.start(), budget);
        }
    }

    void areRefusedWithAWrongSolution() {
        Puzzle puzzle = builtIn(currentGame(), Edition::First).front();
        QCOMPARE(flawOf(puzzle), "");
        puzzle.solution.resize(1);
        QCOMPARE(flawOf(puzzle), "the solution stops short of the goal");
        puzzle.solution = currentGame() == GameId::Ring ? Moves{"end"} : Moves{"next", "next"};
        QVERIFY(contains(flawOf(puzzle), "gives the goal away"));
    }
};
RR_TEST_CLASS(Puzzles);

class PuzzleMining : public QObject {
    Q_OBJECT

private slots:
    void findsPuzzlesThatHold() {
        const std::vector<Puzzle> mined =
            mine({.game = GameId::Ring, .edition = Edition::Second, .matches = 6, .threads = 2});
        QVERIFY(!mined.empty());
        for (const Puzzle& puzzle : readPuzzles(puzzlesText(mined)))
            QCOMPARE(flawOf(puzzle), "");
    }
};
RR_TEST_CLASS(PuzzleMining);

} // namespace
} // namespace rr::puzzles

#include "puzzles_test.moc"
