#include "tests/engine/support.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

// How the first edition plays, move by move. A difference here means that stored matches would
// replay differently. tools/remake-golden rewrites the files.
namespace rr::test {
namespace {

constexpr int kGoldenMatches = 4;

void expectGolden(const std::string& name, const std::string& text) {
    if (std::getenv("RINDRING_REMAKE_GOLDEN") != nullptr)
        std::ofstream(RINDRING_FIXTURES "/golden/" + name) << text;
    EXPECT_EQ(text, fixture("golden/" + name));
}

/// Mostly a move that does something, so that the matches meet every card.
std::string livelyMove(const Match& match, Random& chance) {
    std::vector<std::string> moves = match.moves();
    std::ranges::sort(moves);
    std::vector<std::string> plays = moves;
    std::erase_if(plays, [](const std::string& move) { return !move.starts_with("play"); });
    const std::vector<std::string>& pool = plays.empty() || chance.below(5) == 0 ? moves : plays;
    return pool[chance.below(std::ssize(pool))];
}

std::string eventLine(const Json& event) {
    std::string line = "    " + event["type"].get<std::string>();
    for (const auto& [key, value] : event.items()) {
        if (key == "from" || key == "to")
            line += fmt::format(" {}={}:{}", key, value["player"].dump(),
                                value["cell"].get<std::string>());
        else if (key != "type" && value != 0)
            line += fmt::format(" {}={}", key,
                                value.is_string() ? value.get<std::string>() : value.dump());
        else if (key == "player")
            line += " player=0";
    }
    return line + '\n';
}

/// The ways to make each number of moves up to `counts.size()`.
void countPaths(const Match& match, std::span<int> counts) {
    if (match.result())
        return;
    for (const std::string& move : match.moves()) {
        ++counts.front();
        if (counts.size() > 1) {
            Match next = match;
            next.play(move);
            countPaths(next, counts.subspan(1));
        }
    }
}

using Golden = testing::TestWithParam<GameId>;

TEST_P(Golden, Playthroughs) {
    std::string text;
    for (int seed = 0; seed < kGoldenMatches; ++seed) {
        Random chance(seed);
        Match match = deal(GetParam(), seed);
        text += fmt::format("== seed {}\n{}\n", seed, match.position().dump());
        while (!match.result()) {
            const std::string move = livelyMove(match, chance);
            text +=
                fmt::format("player {}: {} (of {})\n", match.actor(), move, match.moves().size());
            Happenings happenings;
            match.play(move, &happenings);
            for (const Event& event : happenings.events)
                text += eventLine(match.describe(event));
        }
        text += match.position().dump() + '\n';
    }
    expectGolden(fmt::format("{}-playthroughs.txt", nameOf(GetParam())), text);
}

TEST_P(Golden, PerftCounts) {
    constexpr int kMovesBetweenCounts = 15;
    std::string text;
    for (int seed = 0; seed < kGoldenMatches; ++seed) {
        Random chance(seed);
        for (Match match = deal(GetParam(), seed); !match.result();
             match.play(livelyMove(match, chance))) {
            const std::size_t made = match.record().moves.size();
            if (made % kMovesBetweenCounts != 0)
                continue;
            std::vector<int> counts(GetParam() == GameId::Ring ? 4 : 3);
            countPaths(match, counts);
            text +=
                fmt::format("seed {}, after {} moves: {}\n", seed, made, fmt::join(counts, " "));
        }
    }
    expectGolden(fmt::format("{}-perft.txt", nameOf(GetParam())), text);
}

INSTANTIATE_TEST_SUITE_P(Games, Golden, testing::ValuesIn(kGames), gameName);

/// Stored matches name their set by these.
TEST(ReleasedSets, KeepTheirHashes) {
    EXPECT_EQ(CardSet::builtIn(GameId::Affinage)->hash(), "7ae893aa52a6ee53");
    EXPECT_EQ(CardSet::builtIn(GameId::Ring)->hash(), "480321e7b59e35fb");
}

} // namespace
} // namespace rr::test
