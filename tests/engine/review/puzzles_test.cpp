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

TEST(Proofs, AcceptEveryOrderThatWinsAndRefuteTheRest) {
    const Puzzle puzzle = ringPuzzle(Goal::Win, R"([
        {"energy":3,"hand":["uppercut","remise","slip"],"deck":["slip","slip"]},
        {"life":4,"energy":0,"deck":["slip"]}])");
    EXPECT_EQ(prove(puzzle).outcome, Outcome::Met);
    for (const char* first : {"play uppercut", "play remise", "spit slip"})
        EXPECT_TRUE(standingAfter(puzzle, Moves{first}).onTrack) << first;
    EXPECT_FALSE(standingAfter(puzzle, Moves{"spit remise"}).onTrack);
    EXPECT_FALSE(standingAfter(puzzle, Moves{"play remise", "take", "spit slip"}).onTrack);
}

TEST(Proofs, AllowForEveryAnswer) {
    const Puzzle puzzle = ringPuzzle(Goal::Win, R"([
        {"energy":2,"hand":["uppercut"],"deck":["slip","slip"]},
        {"life":3,"energy":1,"hand":["check-hook"],"deck":["slip"]}])");
    EXPECT_EQ(prove(puzzle).outcome, Outcome::Missed);
    EXPECT_EQ(standingAfter(puzzle, Moves{"play uppercut"}).next, "play check-hook");
}

TEST(Proofs, NeverLeanOnADrawThatIsNotShown) {
    const char* players = R"([{"energy":3,"hand":["jab"],"deck":["uppercut","slip","slip"]},
                              {"life":4,"energy":0,"deck":["slip"]}])";
    EXPECT_EQ(prove(ringPuzzle(Goal::Win, players)).outcome, Outcome::Unknown);
    EXPECT_EQ(prove(ringPuzzle(Goal::Win, players, {1, 0})).outcome, Outcome::Met);
}

/// Plays every reply with the plain Match, and the solver's move in each position that arises.
void expectGoalAgainstEveryReply(const Puzzle& puzzle, const Match& match, int& budget) {
    const Seat hero = puzzle.start().actor();
    const Standing standing = standingAfter(puzzle, match.record().moves);
    ASSERT_TRUE(standing.onTrack) << puzzle.id;
    if (standing.over) {
        const Json start = puzzle.start().position()["players"][other(hero)];
        const Json end = match.position()["players"][other(hero)];
        EXPECT_FALSE(match.result() && match.result()->winner == other(hero)) << puzzle.id;
        if (puzzle.game == GameId::Ring && puzzle.goal == Goal::Win) {
            EXPECT_TRUE(match.result() && match.result()->winner == hero) << puzzle.id;
        } else if (puzzle.game == GameId::Ring && puzzle.goal == Goal::Chain) {
            EXPECT_GE(start["life"].get<int>() - end["life"].get<int>(), puzzle.target);
        } else if (puzzle.goal == Goal::Chain) {
            EXPECT_GE(end["discard"].size() - start["discard"].size(), puzzle.target);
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

class Puzzles : public testing::TestWithParam<GameId> {
protected:
    /// `rindring-cli puzzles verify`, which its own test runs, proves them all.
    [[nodiscard]] static std::vector<Puzzle> sample() {
        std::vector<Puzzle> some;
        for (std::size_t index = 0; index < builtIn(GetParam()).size(); index += 9)
            some.push_back(builtIn(GetParam())[index]);
        return some;
    }
};

TEST_P(Puzzles, AreManyAndVaried) {
    std::set<std::string> ids;
    std::set<std::pair<Goal, int>> kinds;
    for (const Puzzle& puzzle : builtIn(GetParam())) {
        ids.insert(puzzle.id);
        kinds.insert({puzzle.goal, puzzle.difficulty});
        const Seat hero = puzzle.start().actor();
        Record record = puzzle.record();
        record.moves = puzzle.solution;
        const Match end = Match::replay(CardSet::builtIn(GetParam()), record);
        EXPECT_TRUE(puzzle.goal != Goal::Win || end.result()->winner == hero) << puzzle.id;
    }
    EXPECT_GE(ids.size(), 60);
    EXPECT_GE(kinds.size(), 8);

    std::set<std::string> days;
    for (std::size_t day = 0; day < ids.size(); ++day)
        days.insert(daily(GetParam(), 2'461'000 + static_cast<std::int64_t>(day)).id);
    EXPECT_EQ(days, ids);
}

TEST_P(Puzzles, HoldWhateverLiesUnderTheShownCards) {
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
        EXPECT_EQ(prove(puzzle).solution, puzzle.solution) << puzzle.id;
        int budget = 12;
        expectGoalAgainstEveryReply(puzzle, puzzle.start(), budget);
    }
}

TEST_P(Puzzles, AreRefusedWithAWrongSolution) {
    Puzzle puzzle = builtIn(GetParam()).front();
    EXPECT_EQ(flawOf(puzzle), "");
    puzzle.solution.resize(1);
    EXPECT_EQ(flawOf(puzzle), "the solution stops short of the goal");
    puzzle.solution = GetParam() == GameId::Ring ? Moves{"end"} : Moves{"next", "next"};
    EXPECT_THAT(flawOf(puzzle), testing::HasSubstr("gives the goal away"));
}

INSTANTIATE_TEST_SUITE_P(Games, Puzzles, testing::ValuesIn(kGames), gameName);

TEST(Mining, FindsPuzzlesThatHold) {
    const std::vector<Puzzle> mined = mine({.game = GameId::Ring, .matches = 3, .threads = 2});
    ASSERT_FALSE(mined.empty());
    for (const Puzzle& puzzle : readPuzzles(puzzlesText(mined)))
        EXPECT_EQ(flawOf(puzzle), "");
}

} // namespace
} // namespace rr::puzzles
