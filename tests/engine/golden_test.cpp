#include "engine/match/editions.h"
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
    // Line by line, so that a failure shows the first move that differs.
    const QByteArrayList lines = QByteArray::fromStdString(text).split('\n');
    const QByteArrayList golden = QByteArray::fromStdString(fixture("golden/" + name)).split('\n');
    for (qsizetype line = 0; line < std::min(lines.size(), golden.size()); ++line) {
        const FailureNote note(name, "line", line + 1);
        QCOMPARE(lines[line], golden[line]);
    }
    QCOMPARE(lines.size(), golden.size());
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

class Golden : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addGameRows(); }

    void playthroughs() {
        std::string text;
        for (int seed = 0; seed < kGoldenMatches; ++seed) {
            Random chance(seed);
            Match match = deal(currentGame(), seed);
            text += fmt::format("== seed {}\n{}\n", seed, match.position().dump());
            while (!match.result()) {
                const std::string move = livelyMove(match, chance);
                text += fmt::format("player {}: {} (of {})\n", match.actor(), move,
                                    match.moves().size());
                MoveReport report;
                match.play(move, &report);
                for (const Event& event : report.events)
                    text += eventLine(match.describe(event));
            }
            text += match.position().dump() + '\n';
        }
        expectGolden(fmt::format("{}-playthroughs.txt", nameOf(currentGame())), text);
    }

    void perftCounts() {
        constexpr int kMovesBetweenCounts = 15;
        std::string text;
        for (int seed = 0; seed < kGoldenMatches; ++seed) {
            Random chance(seed);
            for (Match match = deal(currentGame(), seed); !match.result();
                 match.play(livelyMove(match, chance))) {
                const std::size_t made = match.record().moves.size();
                if (made % kMovesBetweenCounts != 0)
                    continue;
                std::vector<int> counts(currentGame() == GameId::Ring ? 4 : 3);
                countPaths(match, counts);
                text += fmt::format("seed {}, after {} moves: {}\n", seed, made,
                                    fmt::join(counts, " "));
            }
        }
        expectGolden(fmt::format("{}-perft.txt", nameOf(currentGame())), text);
    }
};
RR_TEST_CLASS(Golden);

class ReleasedSets : public QObject {
    Q_OBJECT

private slots:
    /// Stored matches name their set by these.
    void keepTheirHashes() {
        QCOMPARE(CardSet::builtIn(GameId::Affinage)->hash(), "7ae893aa52a6ee53");
        QCOMPARE(CardSet::builtIn(GameId::Ring)->hash(), "480321e7b59e35fb");
        // After a retuning, these must still be found, in the files of earlier versions.
        QVERIFY(shippedSet(GameId::Affinage, "b83878d658091e51") != nullptr);
        QVERIFY(shippedSet(GameId::Ring, "0ae426096abb5b3b") != nullptr);
    }
};
RR_TEST_CLASS(ReleasedSets);

} // namespace
} // namespace rr::test

#include "golden_test.moc"
