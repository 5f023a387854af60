#include "engine/ai/net.h"
#include "engine/ai/series.h"
#include "engine/ai/speed.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using ai::Level;
using testing::HasSubstr;

class Players : public testing::TestWithParam<GameId> {
protected:
    static ai::Series seriesOf(const char* first, const char* second, int games) {
        ai::Series series;
        series.set = CardSet::builtIn(GetParam());
        series.players = {ai::parsePlayer(first), ai::parsePlayer(second)};
        series.decks.fill(series.set->standardDeck());
        series.games = games;
        return series;
    }
};

TEST_P(Players, SearchBeatsRandomNinetyFiveTimesInAHundred) {
    EXPECT_GE(ai::playSeries(seriesOf("champion:iterations=300", "random", 100)).wins[0], 95);
}

TEST_P(Players, ASeriesSwapsSeatsAndDoesNotDependOnTheThreads) {
    ai::Series series = seriesOf("amateur:iterations=20", "random", 12);
    series.decks[1].clear();
    std::vector<Record> records;
    std::string texts;
    series.onRecord = [&](int index, const Record& record) {
        EXPECT_EQ(index, std::ssize(records) % 12);
        records.push_back(record);
        texts += recordText(record);
    };
    ai::playSeries(series);
    const std::string alone = std::exchange(texts, {});
    series.threads = 4;
    const ai::SeriesResult result = ai::playSeries(series);
    EXPECT_EQ(texts, alone);
    EXPECT_EQ(result.wins[0] + result.wins[1] + result.draws, 12);
    EXPECT_EQ(records[0].seed, records[1].seed);
    EXPECT_EQ(records[0].decks->at(1), records[1].decks->at(0));
    EXPECT_NE(records[0].decks->at(1), records[2].decks->at(1));
    EXPECT_EQ(Match::replay(series.set, records[3]).result(), records[3].result);
}

TEST_P(Players, KeepToTheirIterations) {
    const ai::Player player{.iterations = 5000};
    for (Match match = deal(GetParam(), 2); !match.result();) {
        const ai::Advice advice = ai::advise(match.view(match.actor()), player, 1);
        EXPECT_LT(advice.simulations, 6000);
        match.play(advice.move);
    }
}

TEST_P(Players, StopAtOnceWithALegalMove) {
    const std::stop_source stopped;
    stopped.request_stop();
    const Match match = deal(GetParam(), 3);
    const ai::Advice advice =
        ai::advise(match.view(0), {.millis = ai::kMaxMillis}, 1, stopped.get_token());
    EXPECT_THAT(match.moves(), testing::Contains(advice.move));
    EXPECT_LE(advice.simulations, std::ssize(match.moves()));
}

// A change here means that the AI plays differently. If that was meant, copy in the new values.
TEST_P(Players, BenchSignatureIsUnchanged) {
    EXPECT_EQ(ai::measureSearch(GetParam(), 1, 2000).signature,
              GetParam() == GameId::Affinage ? "c778d96992c12dfa" : "2b5aa124c8d47368");
}

INSTANTIATE_TEST_SUITE_P(, Players, testing::ValuesIn(kGames), gameName);

TEST(PlayerOptions, AreReadOrRefused) {
    std::string path;
    const ai::Player player = ai::parsePlayer("greedy:net=C:/a.net:millis=20:iterations=5",
                                              [&](const std::string& asked) {
                                                  path = asked;
                                                  return ai::Net::shipped(GameId::Ring)->write();
                                              });
    EXPECT_EQ(player.level, Level::Greedy);
    EXPECT_EQ(path, "C:/a.net");
    EXPECT_EQ(player.millis, 20);
    EXPECT_EQ(player.iterations, 5);
    EXPECT_THAT(refusal([&] { ai::advise(deal(GameId::Affinage, 1).view(0), player, 1); }),
                HasSubstr("the net is for ring"));
    EXPECT_THAT(refusal([] { ai::parsePlayer("pro:millis=2x"); }), HasSubstr("whole number"));
    EXPECT_THAT(refusal([] { ai::parsePlayer("pro:speed=2"); }), HasSubstr("option 'speed'"));
}

} // namespace
} // namespace rr::test
