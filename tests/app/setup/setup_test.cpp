#include "app/base/navigation.h"
#include "app/setup/match_setup.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <set>

namespace rr::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MatchSetUp : public UiTest {
protected:
    void SetUp() override {
        UiTest::SetUp();
        CardCounts cards = standardCards(GameId::Ring);
        ++cards["cross"];
        longer = storeDeck({GameId::Ring, "Longer", cards});
        storeDeck({GameId::Ring, "Half done", {{"jab", 3}}});
        open("setup", {{"game", Game::Ring}});
    }

    NewMatch request() {
        return std::get<NewMatch>(window()->findChild<MatchSetup*>()->request().match);
    }

    std::vector<std::string> bySeat(std::string Seating::* field) {
        const NewMatch match = request();
        return {match.seats[0].seating.*field, match.seats[1].seating.*field};
    }

    void clickDeck(int side, const QString& name) { click(findAll("deck:" + name).at(side)); }

    db::SavedDeck longer;
};

TEST_F(MatchSetUp, TheTableGetsWhatWasChosen) {
    click("opponent:amateur");
    tabTo("myDeck");
    press(Qt::Key_Up);
    click("first:foe");
    click("start");
    ASSERT_EQ(services().get<Navigation>().screen(), "table");

    // The first seat is the computer's, and its first move is saved as it is made.
    std::optional<db::SavedMatch> match;
    ASSERT_TRUE(waitFor([&] {
        match = stored([](db::Database& database) { return database.matches().resumable(); });
        return match.has_value();
    }));
    EXPECT_EQ(match->record.seats[0].player, "amateur");
    EXPECT_EQ(match->record.seats[1], (Seating{"human", "", "Longer"}));
    EXPECT_EQ(countCards(match->record.decks->at(1)), longer.deck.cards);
    EXPECT_EQ(match->deckVersions[1], longer.version);
}

TEST_F(MatchSetUp, IsRememberedForEachGame) {
    click("opponent:human");
    click("foeName");
    type("Léo");
    tabTo("foeDeck");
    press(Qt::Key_Up);
    click("first:foe");
    const NewMatch chosen = request();
    EXPECT_THAT(bySeat(&Seating::name), ElementsAre("Léo", "Player 1"));
    EXPECT_THAT(bySeat(&Seating::deckName), ElementsAre("Longer", "standard"));

    restart();
    open("setup");
    EXPECT_EQ(request(), chosen);
    click("game:affinage");
    EXPECT_THAT(bySeat(&Seating::player), ElementsAre("human", "novice"));
}

TEST_F(MatchSetUp, ADeckThatIsNotLegalCannotBeChosen) {
    clickDeck(0, "Half done");
    EXPECT_THAT(textOf("toast"), HasSubstr("not legal"));
    EXPECT_THAT(bySeat(&Seating::deckName), ElementsAre("standard", "standard"));
}

TEST_F(MatchSetUp, ARememberedDeckThatWasSpoiltGivesWay) {
    tabTo("myDeck");
    press(Qt::Key_Up);
    stored([id = longer.id](db::Database& database) {
        return database.decks().update(id, {GameId::Ring, "Longer", {}});
    });
    open("setup");
    EXPECT_THAT(bySeat(&Seating::deckName), ElementsAre("standard", "standard"));
}

TEST_F(MatchSetUp, PairsDecksEvenlyUnlessToldOtherwise) {
    EXPECT_EQ(textOf("pairing"), "Evenly matched decks");
    CardCounts noAnswers{{"overhand", 1}, {"haymaker", 2}};
    for (const char* id : {"remise", "hook", "cross", "sponge", "one-two", "liver-shot", "jab",
                           "uppercut", "breather"})
        noAnswers[id] = 3;
    const db::SavedDeck weak = storeDeck({GameId::Ring, "Weak", noAnswers});
    open("setup", {{"deck", QString::number(weak.id)}});
    // Flurry is both the most alike and, by far, the one that this deck does best against.
    EXPECT_THAT(bySeat(&Seating::deckName), ElementsAre("Weak", "flurry"));
    EXPECT_EQ(textOf("pairing"), "The right deck wins about 7 in 10");
    EXPECT_FALSE(shown("evenUp"));
    window()->findChild<MatchSetup*>()->setFoeDeck("built-in:eel");
    EXPECT_EQ(textOf("pairing"), "The right deck wins about 9 in 10");
    click("evenUp");
    EXPECT_THAT(bySeat(&Seating::deckName), ElementsAre("Weak", "flurry"));

    open("setup", {{"deck", "built-in:eel"}});
    EXPECT_EQ(textOf("pairing"), "Evenly matched decks");
    EXPECT_THAT(textOf("myPlan"), HasSubstr("win on points"));
    window()->findChild<MatchSetup*>()->setFoeDeck(QString::number(weak.id));
    click("evenUp");
    settle();
    EXPECT_EQ(textOf("pairing"), "Evenly matched decks");
}

TEST_F(MatchSetUp, TheDeckThatIsShownStays) {
    MatchSetup& setup = *window()->findChild<MatchSetup*>();
    for (const QString& deck : {QString::number(longer.id), QString("built-in:flurry")}) {
        setup.setMyDeck(deck);
        const QString first = setup.foeDeck();
        settle();
        EXPECT_EQ(setup.foeDeck(), first);
    }
    click("opponent:human");
    const QString friends = setup.foeDeck();
    setup.setMyDeck("built-in:standard");
    settle();
    EXPECT_EQ(setup.foeDeck(), friends);
}

TEST_F(MatchSetUp, TheCoinFallsBothWays) {
    click("first:random");
    std::set<std::string> starters;
    for (int toss = 0; toss < 64; ++toss)
        starters.insert(bySeat(&Seating::player).front());
    EXPECT_EQ(starters.size(), 2U);
}

} // namespace
} // namespace rr::app
