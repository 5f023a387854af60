#include "engine/ai/player.h"
#include "engine/ladder/ladder.h"
#include "engine/match/legality.h"
#include "tests/engine/support.h"

namespace rr::ladder {
namespace {

TEST(Glicko, GivesTheResultOfGlickmansWorkedExample) {
    const Rating after = rated(
        {1500, 200}, std::array{Bout{{1400, 30}, 1}, Bout{{1550, 100}, 0}, Bout{{1700, 300}, 0}});
    EXPECT_NEAR(after.value, 1464.06, 0.02);
    EXPECT_NEAR(after.deviation, 151.52, 0.01);
    EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
}

class Ladders : public testing::TestWithParam<GameId> {
protected:
    const Ladder& ladder = Ladder::of(GetParam());
};

TEST_P(Ladders, RiseToTheChampionWithLegalDecksOfTheirOwn) {
    std::set<CardIds> decks;
    double below = 0;
    for (const Character& character : ladder.characters()) {
        EXPECT_NO_THROW(
            requireLegal(*CardSet::builtIn(GetParam()), character.deck, verbatim(character.id)));
        EXPECT_NO_THROW(ai::parsePlayer(character.player));
        EXPECT_NE(character.style.in("fr"), character.style.in("en"));
        EXPECT_GT(character.rating.value, std::exchange(below, character.rating.value));
        decks.insert(character.deck);
    }
    EXPECT_EQ(decks.size(), 10);
    EXPECT_EQ(ladder.characters().back().player, "champion");
}

TEST_P(Ladders, RateSomeoneWhoHoldsALevelAtThatLevel) {
    const Seating pro{"pro", "", ""};
    std::vector<Encounter> encounters{{{"random", "", ""}, 1, 0}};
    for (int match = 0; match < 100; ++match)
        encounters.push_back({pro, static_cast<double>(match % 2), 0});
    const std::vector<Rating> ratings = ladder.ratings(encounters);
    ASSERT_EQ(ratings.size(), 100) << "an unmeasured opponent does not count";
    EXPECT_NEAR(ratings.back().value, ladder.strengthOf(pro)->value, 50);

    const Rating suggested = ladder.characters()[ladder.suggestion({}, ratings.back())].rating;
    EXPECT_NEAR(suggested.value, ratings.back().value, 300);
    encounters.back().day = 700;
    EXPECT_GT(ladder.ratings(encounters).back().deviation, ratings.back().deviation + 20);
}

TEST_P(Ladders, OpenOneRungPastTheBestBeaten) {
    EXPECT_EQ(ladder.openRungs({}, ladder.newcomer()), 1);
    EXPECT_EQ(ladder.openRungs({ladder.characters()[2].name}, ladder.newcomer()), 4);
    EXPECT_EQ(ladder.openRungs({ladder.characters()[9].name}, ladder.newcomer()), 10);
}

INSTANTIATE_TEST_SUITE_P(Games, Ladders, testing::ValuesIn(kGames), test::gameName);

} // namespace
} // namespace rr::ladder
