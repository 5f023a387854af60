#include "engine/decks/deck_odds.h"

#include "tests/engine/support.h"

namespace rr::test {
namespace {

TEST(DeckOdds, MatchTheCombinations) {
    EXPECT_NEAR(chanceToDraw(3, 30, 5), 1 - 80730.0 / 142506, 1e-12); // C(27,5) / C(30,5)
    EXPECT_EQ(chanceToDraw(0, 30, 5), 0);
    EXPECT_EQ(chanceToDraw(1, 3, 5), 1);
    EXPECT_EQ(chanceToDraw(0, 0, 5), 0);
}

TEST(DeckOdds, TheDeckRunsOutWhenTheRulesSay) {
    const CardSetPtr& set = CardSet::builtIn(GameId::Affinage);
    Match match = deal(GameId::Affinage, 1);
    const auto passTurn = [&](const char* placing) {
        if (placing != nullptr)
            match.play(placing);
        match.play("next");
        match.play("next");
    };
    passTurn("play elder A1");
    passTurn("play elder B1");
    int turn = 2;
    for (; match.position()["players"][0]["fatigue"] == 0; ++turn) {
        EXPECT_EQ(match.view(0).piles(0).deckSize, 60 - cardsDrawnBy(*set, turn));
        passTurn(nullptr);
        passTurn(nullptr);
    }
    EXPECT_EQ(turn, turnOfFirstEmptyDraw(*set, 60));
    EXPECT_EQ(turnOfFirstEmptyDraw(*set, 30), 26);
}

TEST(DeckOdds, CountAnswersByFamily) {
    const auto covers = familyCovers(*CardSet::builtIn(GameId::Ring),
                                     {{"block", 4}, {"sway", 1}, {"slip", 2}, {"gone", 3}});
    ASSERT_EQ(covers.size(), 3U);
    EXPECT_EQ(std::pair(covers[0].family, covers[0].answers),
              std::pair(std::string("straight"), 7));
    EXPECT_EQ(covers[1].answers, 5);
    EXPECT_EQ(covers[2].answers, 1);
    EXPECT_TRUE(familyCovers(*CardSet::builtIn(GameId::Affinage), {{"mine", 1}}).empty());
}

TEST(BuiltInDecks, AreLegalAndDistinct) {
    for (const auto& [game, share] : {std::pair{GameId::Affinage, 3}, {GameId::Ring, 5}}) {
        const CardSet& set = *CardSet::builtIn(game);
        const std::vector<BuiltInDeck> decks = builtInDecks(set);
        ASSERT_GE(decks.size(), 6U);
        for (const BuiltInDeck& one : decks) {
            SCOPED_TRACE(one.deck.name);
            EXPECT_TRUE(deckFaults(set, one.deck.cards).empty());
            EXPECT_NE(one.plan.in("fr"), one.plan.in("en"));
            for (const BuiltInDeck& rival : std::span(decks).subspan(1)) {
                if (&one == &rival || &one == decks.data())
                    continue;
                int onlyInOne = 0;
                for (const auto& [id, change] : deckChanges(rival.deck.cards, one.deck.cards))
                    onlyInOne += std::max(change, 0);
                EXPECT_GE(onlyInOne * share, deckSize(one.deck.cards)) << rival.deck.name;
            }
        }
    }
}

} // namespace
} // namespace rr::test
