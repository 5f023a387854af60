#include "app/play/affinage_forecast.h"
#include "app/play/ring_forecast.h"
#include "app/play/thinker.h"
#include "app/play/what_if.h"
#include "engine/core/random.h"

#include <gmock/gmock.h>

namespace rr::app {
namespace {

using affinage::cellAt;
using affinage::maskOf;

Match matchAt(std::string_view position) {
    const Record record = recordFromPosition(position);
    return Match::start(CardSet::builtIn(record.game), record);
}

/// Calls `check` before each move of a few random matches, with the move about to be made.
void forRandomPlay(GameId game,
                   const std::function<void(const Match&, const std::string&)>& check) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Record record;
        record.game = game;
        record.seed = seed;
        for (Match match = Match::start(CardSet::builtIn(game), record); !match.result();) {
            const std::uint64_t chance = deriveSeed(seed, match.record().moves.size());
            const std::string move =
                ai::advise(match.view(match.actor()), {ai::Level::Random}, chance).move;
            check(match, move);
            match.play(move);
        }
    }
}

TEST(Forecast, NeverDependsOnAHiddenCard) {
    forRandomPlay(GameId::Affinage, [](const Match& match, const std::string& move) {
        const PlayerView view = match.view(match.actor());
        EXPECT_EQ(forecastAffinage(view, move, 1), forecastAffinage(view, move, 2)) << move;
    });
    forRandomPlay(GameId::Ring, [](const Match& match, const std::string& move) {
        const PlayerView view = match.view(match.actor());
        EXPECT_EQ(forecastRing(view, move, 1), forecastRing(view, move, 2)) << move;
    });
}

TEST(Forecast, ComesTrueWhenTheAttackHasNoChoice) {
    int fatesChecked = 0;
    forRandomPlay(GameId::Affinage, [&](Match match, const std::string&) {
        const PlayerView view = match.view(match.actor());
        const AffinageForecast forecast = forecastAffinage(view);
        if (view.table<affinage::Table>().phase != affinage::Phase::Move ||
            forecast.chooser != kNoCell)
            return;
        Happenings real;
        match.play("next", &real);
        const auto turnEnd = std::ranges::find_if(real.steps[0], [](const Step& step) {
            return step.event.type == EventType::TurnBegan ||
                   step.event.type == EventType::MatchEnded;
        });
        auto expected = view.table<affinage::Table>();
        for (const Fate& fate : forecast.turn)
            expected.lift(fate.from);
        for (const Fate& fate : forecast.turn) {
            ++fatesChecked;
            if (!fate.falls())
                expected.put(fate.to, view.table<affinage::Table>().board[fate.from], false);
        }
        EXPECT_EQ(turnEnd->view.table<affinage::Table>().board, expected.board);
        EXPECT_EQ(forecast.loses, match.result().has_value());
    });
    EXPECT_GT(fatesChecked, 10);
}

TEST(Forecast, FollowsACascadeAndNamesBothRecruits) {
    const AffinageForecast forecast = forecastAffinage(matchAt(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A1":{"card":"recruit"},"A2":{"card":"recruit"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"board":{"A2":{"card":"mine"},"A4":{"card":"elder"},"A5":{"card":"wanderer"}}}]})")
                                                           .view(0));
    ASSERT_EQ(forecast.turn.size(), 3U);
    EXPECT_EQ(forecast.turn[0].to, cellAt(1, 0, 4));
    EXPECT_EQ(forecast.turn[0].hitBy, maskOf(cellAt(0, 0, 1)) | maskOf(cellAt(0, 0, 2)));
    EXPECT_TRUE(forecast.turn[1].pushed);
    EXPECT_TRUE(forecast.turn[2].falls());
    EXPECT_EQ(forecast.lastTurn, maskOf(cellAt(1, 0, 4))) << "the mine will push the Elder off";
}

TEST(Forecast, KeepsOnlyWhatHoldsForEveryChoiceOfTargets) {
    const AffinageForecast forecast = forecastAffinage(matchAt(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A1":{"card":"veteran"},"C1":{"card":"elder"}}},
        {"deck":["mine"],"board":{"A1":{"card":"mine"},"A3":{"card":"mine"},"C1":{"card":"elder"}}}]})")
                                                           .view(0));
    EXPECT_EQ(forecast.chooser, cellAt(0, 0, 1));
    ASSERT_EQ(forecast.turn.size(), 1U);
    EXPECT_EQ(forecast.turn[0].from, cellAt(1, 2, 1));
}

TEST(Forecast, SeesAChiefThatFallsOnceItsGuardHas) {
    const AffinageForecast forecast = forecastAffinage(matchAt(R"({"game":"affinage","players":[
        {"deck":["mine"],"board":{"A3":{"card":"elder","attack":0},"A4":{"card":"mine"}}},
        {"deck":["mine"],"board":{"A1":{"card":"fighter"},"A2":{"card":"fighter"},"C1":{"card":"elder"}}}]})")
                                                           .view(0));
    EXPECT_EQ(forecast.endangered, maskOf(cellAt(0, 0, 3)));
    EXPECT_EQ(forecast.lastTurn, 0U);
}

TEST(PassingOver, IsTheSameWhateverTheHiddenHand) {
    const auto isForced = [](const std::string& cards) {
        return isOpenlyForced(matchAt(R"({"game":"ring","phase":"answer","leads":1,
            "punch":{"card":"jab","target":1,"damage":1},"players":[{},{)" +
                                      cards + "}]}")
                                  .view(0));
    };
    EXPECT_FALSE(isForced(R"("hand":["hook"],"deck":["block"])"));
    EXPECT_FALSE(isForced(R"("hand":["block"],"deck":["hook"])"));
    EXPECT_TRUE(isForced(R"("hand":["hook"],"deck":["sponge"])"));
    EXPECT_TRUE(isForced(R"("hand":[],"deck":["block"])"));
}

TEST(Thinker, TakesUnderASecondForADecisionAndUnderThreeForAnyTurn) {
    for (const ai::Level level : ai::kLevels) {
        EXPECT_THAT(Thinker::millisFor({level}, 0).value(),
                    testing::AllOf(testing::Ge(250), testing::Lt(1000)));
        int turn = 0;
        for (int earlier = 0; earlier < 200; ++earlier)
            turn += Thinker::millisFor({level}, earlier).value();
        EXPECT_LT(turn, 3000);
    }
}

} // namespace
} // namespace rr::app
