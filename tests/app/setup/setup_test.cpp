#include "app/base/navigation.h"
#include "app/setup/match_setup.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <set>

namespace rr::app {
namespace {

class MatchSetUp : public FirstEditionTest {
    Q_OBJECT

    NewMatch request() {
        return std::get<NewMatch>(window()->findChild<MatchSetup*>()->request().match);
    }

    std::vector<std::string> bySeat(std::string Seating::* field) {
        const NewMatch match = request();
        return {match.seats[0].seating.*field, match.seats[1].seating.*field};
    }

    void clickDeck(int side, const QString& name) { click(findAll("deck:" + name).at(side)); }

    db::SavedDeck longer;

private slots:
    void init() override {
        UiTest::init();
        CardCounts cards = standardCards(GameId::Ring);
        ++cards["cross"];
        longer = storeDeck({GameId::Ring, "Longer", cards});
        storeDeck({GameId::Ring, "Half done", {{"jab", 3}}});
        open("setup", {{"game", Game::Ring}});
    }

    void theTableGetsWhatWasChosen() {
        click("opponent:amateur");
        click("first:foe");
        click("start");
        QCOMPARE(services().get<Navigation>().screen(), "table");

        // The first seat is the computer's, and its first move is saved as it is made.
        std::optional<db::SavedMatch> match;
        QVERIFY(waitFor([&] {
            match = stored([](db::Database& database) { return database.matches().resumable(); });
            return match.has_value();
        }));
        QCOMPARE(match->record.seats[0].player, "amateur");
        QCOMPARE(match->record.seats[1], (Seating{"human", "", "Longer"}));
        QCOMPARE(countCards(match->record.decks->at(1)), longer.deck.cards);
        QCOMPARE(match->deckVersions[1], longer.version);
    }

    void isRememberedForEachGame() {
        window()->findChild<MatchSetup*>()->setMyDeck("built-in:standard");
        click("opponent:human");
        click("foeName");
        type("Léo");
        tabTo("foeDeck");
        press(Qt::Key_Up);
        click("first:foe");
        const NewMatch chosen = request();
        QCOMPARE(bySeat(&Seating::name), (Strings{"Léo", "Player 1"}));
        QCOMPARE(bySeat(&Seating::deckName), (Strings{"Longer", "standard"}));

        restart();
        open("setup");
        QCOMPARE(request(), chosen);
        click("game:affinage");
        QCOMPARE(bySeat(&Seating::player), (Strings{"human", "novice"}));
    }

    void aDeckThatIsNotLegalCannotBeChosen() {
        clickDeck(0, "Half done");
        QVERIFY(contains(textOf("toast"), "not legal"));
        QCOMPARE(bySeat(&Seating::deckName).front(), "Longer");
    }

    void offersTheLegalDeckThatWasBuiltOrChosenLast() {
        QCOMPARE(bySeat(&Seating::deckName).front(), "Longer");
        open("setup", {{"deck", "built-in:eel"}});
        open("home");
        open("setup");
        QCOMPARE(bySeat(&Seating::deckName).front(), "eel");

        storeDeck({GameId::Ring, "Newest", standardCards(GameId::Ring)});
        open("setup");
        QCOMPARE(bySeat(&Seating::deckName).front(), "Newest");
    }

    void aRememberedDeckThatWasSpoiltGivesWay() {
        open("setup", {{"deck", QString::number(longer.id)}});
        stored([id = longer.id](db::Database& database) {
            return database.decks().update(id, {GameId::Ring, "Longer", {}});
        });
        open("setup");
        QCOMPARE(bySeat(&Seating::deckName), (Strings{"standard", "standard"}));
    }

    void pairsDecksEvenlyUnlessToldOtherwise() {
        open("setup", {{"deck", "built-in:standard"}});
        QCOMPARE(textOf("pairing"), "Evenly matched decks");
        CardCounts noAnswers{{"overhand", 1}, {"haymaker", 2}};
        for (const char* id : {"remise", "hook", "cross", "sponge", "one-two", "liver-shot", "jab",
                               "uppercut", "breather"})
            noAnswers[id] = 3;
        const db::SavedDeck weak = storeDeck({GameId::Ring, "Weak", noAnswers});
        open("setup", {{"deck", QString::number(weak.id)}});
        // Flurry is both the most alike and, by far, the one that this deck does best against.
        QCOMPARE(bySeat(&Seating::deckName), (Strings{"Weak", "flurry"}));
        QCOMPARE(textOf("pairing"), "The right deck wins about 8 in 10");
        QVERIFY(!shown("evenUp"));
        window()->findChild<MatchSetup*>()->setFoeDeck("built-in:eel");
        QCOMPARE(textOf("pairing"), "The right deck wins about 9 in 10");
        click("evenUp");
        QCOMPARE(bySeat(&Seating::deckName), (Strings{"Weak", "flurry"}));

        open("setup", {{"deck", "built-in:counterpuncher"}});
        QCOMPARE(textOf("pairing"), "Evenly matched decks");
        QVERIFY(contains(textOf("myPlan"), "Keep energy for their turn"));
        window()->findChild<MatchSetup*>()->setFoeDeck(QString::number(weak.id));
        click("evenUp");
        settle();
        QCOMPARE(textOf("pairing"), "Evenly matched decks");
    }

    void theDeckThatIsShownStays() {
        MatchSetup& setup = *window()->findChild<MatchSetup*>();
        for (const QString& deck : {QString::number(longer.id), QString("built-in:flurry")}) {
            setup.setMyDeck(deck);
            const QString first = setup.foeDeck();
            settle();
            QCOMPARE(setup.foeDeck(), first);
        }
        click("opponent:human");
        const QString friends = setup.foeDeck();
        setup.setMyDeck("built-in:standard");
        settle();
        QCOMPARE(setup.foeDeck(), friends);
    }

    void theCoinFallsBothWays() {
        click("first:random");
        std::set<std::string> starters;
        for (int toss = 0; toss < 64; ++toss)
            starters.insert(bySeat(&Seating::player).front());
        QCOMPARE(starters.size(), 2U);
    }
};
RR_TEST_CLASS(MatchSetUp);

} // namespace
} // namespace rr::app

#include "setup_test.moc"
