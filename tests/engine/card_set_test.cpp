#include "engine/ai/player.h"
#include "engine/match/legality.h"
#include "engine/match/random_deck.h"
#include "tests/engine/support.h"

namespace rr::test {
namespace {

CardSetPtr changedSet(GameId game, const std::string& pointer, const Json& value) {
    Json document = CardSet::builtIn(game)->json();
    document[Json::json_pointer(pointer)] = value;
    return CardSet::parse(document);
}

class CardSetData : public QObject {
    Q_OBJECT

private slots:
    void holdEveryCardInBothLanguages() {
        QCOMPARE(CardSet::builtIn(GameId::Affinage)->cards().size(), 29U);
        QCOMPARE(CardSet::builtIn(GameId::Affinage)->standardDeck().size(), 60U);
        QCOMPARE(CardSet::builtIn(GameId::Ring)->cards().size(), 20U);
        QCOMPARE(CardSet::builtIn(GameId::Ring)->standardDeck().size(), 30U);
        for (const GameId game : kGames) {
            for (const CardInfo& card : CardSet::builtIn(game)->cards()) {
                const FailureNote note(card.id);
                QVERIFY(card.name.byLanguage.contains("fr"));
                QCOMPARE_NE(card.text.in("en"), card.text.in("fr"));
            }
        }
    }

    void rulesTextFollowsTheData() {
        const CardSetPtr set = changedSet(GameId::Ring, "/cards/0/draws", 3);
        QCOMPARE(set->find("jab")->text.in("en"), "Straight, 1♥. Draw 3\u00a0cards.");
        QVERIFY(contains(set->find("jab")->text.in("fr"), "3\u00a0cartes"));
    }

    void theHashFollowsPlayAndNotWording() {
        const std::string& hash = CardSet::builtIn(GameId::Ring)->hash();
        QCOMPARE(changedSet(GameId::Ring, "/cards/0/name/fr", "Direct")->hash(), hash);
        QCOMPARE_NE(changedSet(GameId::Ring, "/cards/0/cost", 2)->hash(), hash);
        QCOMPARE_NE(changedSet(GameId::Ring, "/rules/life", 11)->hash(), hash);
    }

    void errorsNameTheCardAndTheField() {
        const auto errorOf = [](GameId game, const std::string& pointer, const Json& value) {
            return refusal([&] { changedSet(game, pointer, value); });
        };
        QVERIFY(contains(errorOf(GameId::Ring, "/cards/0/cost", -1), "card jab.cost: must be"));
        QVERIFY(contains(errorOf(GameId::Ring, "/cards/0/damge", 1), "jab: unknown field 'damge'"));
        QVERIFY(contains(errorOf(GameId::Ring, "/cards/1/number", 1), "cross.number: another"));
        QVERIFY(contains(errorOf(GameId::Ring, "/format", kCardSetFormat + 1), "newer version"));
        QVERIFY(contains(errorOf(GameId::Affinage, "/cards/10/effects/0/type", "swap"),
                         "harvest.effects[0].type: does not fit"));
    }

    void aMatchWorksInASetOfFiveHundredCards() {
        Json document = CardSet::builtIn(GameId::Affinage)->json();
        for (int number = 30; number <= kMaxCardsInSet; ++number) {
            Json card = document["cards"][3];
            card.update(
                {{"id", "extra-" + std::to_string(number)}, {"number", number}, {"deck", 0}});
            document["cards"].push_back(card);
        }
        const CardSetPtr set = CardSet::parse(document);
        Random chance(1);
        Record record;
        record.decks = {randomDeck(*set, chance), randomDeck(*set, chance)};
        Match match = Match::start(set, record);
        while (!match.result()) {
            QCOMPARE(load(match.position(), set).moves(), match.moves());
            match.play(match.moves().back());
        }
        QCOMPARE_GT(match.record().moves.size(), 10U);
    }

    void randomDecksAreLegal() {
        Random chance(1);
        for (const GameId game : kGames) {
            const CardSet& set = *CardSet::builtIn(game);
            for (int deck = 0; deck < 100; ++deck)
                QVERIFY(
                    deckFaults(set, countCards(randomDeck(set, chance, deck % 2 == 0))).empty());
        }
    }
};
RR_TEST_CLASS(CardSetData);

class Variants : public QObject {
    Q_OBJECT

private slots:
    void defeatOnAnyTurnChecksTheOtherPlayerFirst() {
        const char* position =
            R"({"game":"affinage","phase":"move","players":[{},{"chiefsPlaced":1}]})";
        Match builtIn = load(position);
        Match variant =
            load(position, changedSet(GameId::Affinage, "/variants/defeat", "any-turn"));
        builtIn.play("next");
        variant.play("next");
        QCOMPARE(builtIn.result()->winner, 1);
        QCOMPARE(variant.result()->winner, 0);
    }

    void anEnemyWithNoChiefLeftMayStillWinOnAnyTurn() {
        const auto bestUnder = [](const char* defeat) {
            const Match match = load(R"({"game":"affinage","phase":"move","players":[
                {"chiefsPlaced":1,"deck":["recruit"],"board":{"A3":{"card":"wanderer","attack":0}}},
                {"chiefsPlaced":3,"deck":["recruit"],"board":{"B5":{"card":"wanderer","attack":0},
                 "A1":{"card":"recruit","attack":3}}}]})",
                                     changedSet(GameId::Affinage, "/variants/defeat", defeat));
            return ai::advise(match.view(0), {.level = ai::Level::Pro, .iterations = 500}, 1).move;
        };
        QCOMPARE(bestUnder("own-turn"), "next");
        QVERIFY(beginsWith(bestUnder("any-turn"), "move A3"));
    }

    void onlyTheWandererChangesLine() {
        const Match match = load(R"({"game":"affinage","phase":"move","players":[
        {"board":{"A1":{"card":"elder"},"A3":{"card":"wanderer"}}},{}]})",
                                 changedSet(GameId::Affinage, "/variants/chiefMoves", "wanderer"));
        QCOMPARE(match.moves(), (Strings{"next", "move A3 B3", "move A3 C3"}));
    }

    void theThiefStealsEachTurnFromAnEnemyWithAMine() {
        Match match = load(R"({"game":"affinage","players":[
        {"cheese":1,"hand":["thief"],"deck":["mine"],"board":{"A1":{"card":"elder"}}},
        {"cheese":5,"skipsTurn":true,"board":{"B1":{"card":"mine"}}}]})",
                           changedSet(GameId::Affinage, "/variants/theft", "each-turn"));
        match.play("play thief C3");
        QCOMPARE(match.position()["players"][1]["cheese"], 5);
        match.play("next");
        match.play("next");
        QCOMPARE(match.position()["players"][0]["cheese"], 3);
        QCOMPARE(match.position()["players"][1]["cheese"], 4);
    }
};
RR_TEST_CLASS(Variants);

} // namespace
} // namespace rr::test

#include "card_set_test.moc"
