#include "engine/match/legality.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

CardSetPtr changedSet(GameId game, const std::string& pointer, const Json& value) {
    Json document = CardSet::builtIn(game)->json();
    document[Json::json_pointer(pointer)] = value;
    return CardSet::parse(document);
}

TEST(CardSets, HoldEveryCardInBothLanguages) {
    EXPECT_EQ(CardSet::builtIn(GameId::Affinage)->cards().size(), 29U);
    EXPECT_EQ(CardSet::builtIn(GameId::Affinage)->standardDeck().size(), 60U);
    EXPECT_EQ(CardSet::builtIn(GameId::Ring)->cards().size(), 20U);
    EXPECT_EQ(CardSet::builtIn(GameId::Ring)->standardDeck().size(), 30U);
    for (const GameId game : kGames) {
        for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
            EXPECT_TRUE(card.name.byLanguage.contains("fr")) << card.id;
            EXPECT_NE(card.text.in("en"), card.text.in("fr")) << card.id;
        }
    }
}

TEST(CardSets, RulesTextFollowsTheData) {
    const CardSetPtr set = changedSet(GameId::Ring, "/cards/0/draws", 3);
    EXPECT_EQ(set->find("jab")->text.in("en"), "Straight, 1♥. Draw 3.");
    EXPECT_THAT(set->find("jab")->text.in("fr"), HasSubstr("3\u00a0cartes"));
}

TEST(CardSets, TheHashFollowsPlayAndNotWording) {
    const std::string& hash = CardSet::builtIn(GameId::Ring)->hash();
    EXPECT_EQ(changedSet(GameId::Ring, "/cards/0/name/fr", "Direct")->hash(), hash);
    EXPECT_NE(changedSet(GameId::Ring, "/cards/0/cost", 2)->hash(), hash);
    EXPECT_NE(changedSet(GameId::Ring, "/rules/life", 11)->hash(), hash);
}

TEST(CardSets, ErrorsNameTheCardAndTheField) {
    const auto errorOf = [](GameId game, const std::string& pointer, const Json& value) {
        return refusal([&] { changedSet(game, pointer, value); });
    };
    EXPECT_THAT(errorOf(GameId::Ring, "/cards/0/cost", -1), HasSubstr("card jab.cost: must be"));
    EXPECT_THAT(errorOf(GameId::Ring, "/cards/0/damge", 1),
                HasSubstr("jab: unknown field 'damge'"));
    EXPECT_THAT(errorOf(GameId::Ring, "/cards/1/number", 1), HasSubstr("cross.number: another"));
    EXPECT_THAT(errorOf(GameId::Ring, "/format", 2), HasSubstr("newer version"));
    EXPECT_THAT(errorOf(GameId::Affinage, "/cards/10/effects/0/type", "swap"),
                HasSubstr("harvest.effects[0].type: does not fit"));
}

TEST(CardSets, AMatchWorksInASetOfFiveHundredCards) {
    Json document = CardSet::builtIn(GameId::Affinage)->json();
    for (int number = 30; number <= kMaxCardsInSet; ++number) {
        Json card = document["cards"][3];
        card.update({{"id", "extra-" + std::to_string(number)}, {"number", number}, {"deck", 0}});
        document["cards"].push_back(card);
    }
    const CardSetPtr set = CardSet::parse(document);
    Random chance(1);
    Record record;
    record.decks = {randomDeck(*set, chance), randomDeck(*set, chance)};
    Match match = Match::start(set, record);
    while (!match.result()) {
        EXPECT_EQ(load(match.position(), set).moves(), match.moves());
        match.play(match.moves().back());
    }
    EXPECT_GT(match.record().moves.size(), 10U);
}

TEST(CardSets, RandomDecksAreLegal) {
    Random chance(1);
    for (const GameId game : kGames) {
        const CardSet& set = *CardSet::builtIn(game);
        for (int deck = 0; deck < 100; ++deck)
            EXPECT_TRUE(
                deckFaults(set, countCards(randomDeck(set, chance, deck % 2 == 0))).empty());
    }
}

TEST(Variants, DefeatOnAnyTurnChecksTheOtherPlayerFirst) {
    const char* position =
        R"({"game":"affinage","phase":"move","players":[{},{"chiefsPlaced":1}]})";
    Match builtIn = load(position);
    Match variant = load(position, changedSet(GameId::Affinage, "/variants/defeat", "any-turn"));
    builtIn.play("next");
    variant.play("next");
    EXPECT_EQ(builtIn.result()->winner, 1);
    EXPECT_EQ(variant.result()->winner, 0);
}

TEST(Variants, OnlyTheWandererChangesLine) {
    const Match match = load(R"({"game":"affinage","phase":"move","players":[
        {"board":{"A1":{"card":"elder"},"A3":{"card":"wanderer"}}},{}]})",
                             changedSet(GameId::Affinage, "/variants/chiefMoves", "wanderer"));
    EXPECT_THAT(match.moves(), ElementsAre("next", "move A3 B3", "move A3 C3"));
}

TEST(Variants, TheThiefStealsEachTurnFromAnEnemyWithAMine) {
    Match match = load(R"({"game":"affinage","players":[
        {"cheese":1,"hand":["thief"],"deck":["mine"],"board":{"A1":{"card":"elder"}}},
        {"cheese":5,"skipsTurn":true,"board":{"B1":{"card":"mine"}}}]})",
                       changedSet(GameId::Affinage, "/variants/theft", "each-turn"));
    match.play("play thief C3");
    EXPECT_EQ(match.position()["players"][1]["cheese"], 5);
    match.play("next");
    match.play("next");
    EXPECT_EQ(match.position()["players"][0]["cheese"], 3);
    EXPECT_EQ(match.position()["players"][1]["cheese"], 4);
}

} // namespace
} // namespace rr::test
