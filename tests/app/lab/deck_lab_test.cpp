#include "app/lab/deck_lab.h"

#include "app/base/card_sets.h"
#include "app/base/settings.h"
#include "engine/decks/deck_odds.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

const CardCounts kDefenceless{{"remise", 3},     {"hook", 3},    {"cross", 3},
                              {"haymaker", 2},   {"sponge", 3},  {"one-two", 3},
                              {"liver-shot", 3}, {"jab", 3},     {"pull-counter", 3},
                              {"uppercut", 3},   {"overhand", 1}};

class LabScreen : public FirstEditionTest {
    Q_OBJECT

    void openDeck(const CardCounts& cards) {
        deck = storeDeck({GameId::Ring, "Trial", cards});
        openLab();
    }

    void openLab() {
        services().get<Settings>().setGame(Game::of(GameId::Ring));
        open("builder", {{"deckKey", QString::number(deck.id)}});
        click("bench:lab");
        // With no clock, the advice is the same on any machine.
        lab().allow({.toSuggest = {3000}, .toComplete = {1000}});
        lab().comparison()->setDeals(600);
    }

    DeckLab& lab() { return *window()->findChild<DeckLab*>(); }

    void finishWork() {
        QVERIFY(waitFor(
            [this] { return !lab().job()->running() && !lab().comparison()->job()->running(); }));
        settle();
    }

    db::SavedDeck deck;

private slots:
    void testsADeckAgainstTheChosenOpponents() {
        openDeck(kDefenceless);
        click("labDetails");
        click("chooseOpponents");
        click("deck:Standard");
        click("deck:Trial");
        press(Qt::Key_Escape);
        QVERIFY(textOf("against").ends_with("Body Work, Trial"));
        click("runTest");
        finishWork();
        QCOMPARE(findAll("pairingLine").size(), 6 + 2);
        QCOMPARE(findAll("worthLine").size(), std::ssize(kDefenceless));
        QCOMPARE(lab().report()->pairings()->rowAt<LabFigure>(0).name, "Flurry");
        click("closeSheet");
        QCOMPARE(textOf("testVerdict"), "Weaker than its opponents");
        QCOMPARE(textOf("testConditions"), "2,000 matches against 6 decks · Quick player");
        click("more:slip");
        QCOMPARE(textOf("testVerdict"), "Before your last change");
        click("undo");
        QCOMPARE(textOf("testVerdict"), "Weaker than its opponents");
    }

    void remembersATestAndGivesTheLibraryItsScore() {
        openDeck(kDefenceless);
        click("testDeck");
        finishWork();
        const qreal score = lab().report()->total().value;
        QCOMPARE(stored([](db::Database& database) {
                     return database.decks().labResult(*CardSet::builtIn(GameId::Ring),
                                                       kDefenceless);
                 })->score,
                 score);
        restart();
        openLab();
        QCOMPARE(textOf("testVerdict"), "Weaker than its opponents");
        QCOMPARE(lab().report()->total().value, score);
    }

    void suggestsSwapsThatApplyInOneClickEachAndOutliveARestart() {
        openDeck(kDefenceless);
        click("advise");
        finishWork();
        const int offered = lab().advice()->count();
        QCOMPARE_GT(offered, 1);
        const std::string reason = textOf("reason:0");
        QVERIFY(contains(reason, lab().advice()->first().leaving.name().toStdString()));

        restart();
        openLab();
        QCOMPARE(textOf("reason:0"), reason);
        int copies = 0;
        for (int left = offered; left > 0; --left) {
            QCOMPARE(lab().advice()->count(), left);
            copies += lab().advice()->first().copies;
            click("swap:0");
        }
        QCOMPARE(textOf("verdict"), "Legal: 30 cards (30 to 40)");
        int added = 0;
        for (const auto& [id, change] : deckChanges(kDefenceless, lab().editor()->cards()))
            added += std::max(change, 0);
        QCOMPARE(added, copies);
        click("undo");
        settle();
        QCOMPARE(lab().advice()->count(), 1);
    }

    void aCardThatIsKeptStaysInTheDeck() {
        openDeck(kDefenceless);
        click("advise");
        finishWork();
        const std::string kept = lab().advice()->first().leaving.info().id;
        click("keep:0");
        QCOMPARE(lab().editor()->lockedCards(), std::set{kept});
        lab().suggest();
        finishWork();
        click("advise");
        click("makeAllSwaps");
        QVERIFY(!shown("makeAllSwaps"));
        QCOMPARE_NE(lab().editor()->cards(), kDefenceless);
        QCOMPARE_GE(lab().editor()->cards().at(kept), kDefenceless.at(kept));
    }

    void saysWhenItHasFinishedWithADeck() {
        openDeck(kDefenceless);
        for (const auto& [id, copies] : kDefenceless)
            lab().editor()->setLocked(QString::fromStdString(id), true);
        click("advise");
        finishWork();
        QVERIFY(contains(textOf("advice"), "finished with this deck: around your locked cards"));
        QCOMPARE(textOf("advise"), "Look again");
        lab().editor()->setLocked("hook", false);
        QCOMPARE(textOf("advise"), "Suggest changes");
    }

    void comparesTheDeckWithItsLastVersionOrAnyOther() {
        const CardCounts eel = builtInDecks(*CardSet::builtIn(GameId::Ring)).at(4).deck.cards;
        deck = storeDeck({GameId::Ring, "Trial", kDefenceless});
        stored([id = deck.id, eel](db::Database& database) {
            return database.decks().update(id, {GameId::Ring, "Trial", eel});
        });
        openLab();
        click("compare");
        settle();
        click("runComparison");
        finishWork();
        const std::string verdict = textOf("comparisonVerdict");
        QVERIFY(contains(verdict, "“Trial” is the stronger deck"));
        QVERIFY(contains(verdict, "than “Trial (Version 1)”"));
        QCOMPARE(findAll("pairLine").size(), 6);

        click("secondDeck");
        click("deck:Eel");
        QVERIFY(contains(textOf("comparisonVerdict"), "the very same cards"));
        QVERIFY(!find("runComparison")->isEnabled());
        click("closeSheet");
        click("compare");
        settle();
        QCOMPARE(textOf("comparisonVerdict"), verdict);
    }

    void opensOnTheComparisonThatTheLibraryAsksFor() {
        services().get<Settings>().setGame(Game::of(GameId::Ring));
        open("builder", {{"deckKey", "built-in:eel"}, {"compareKey", "built-in:flurry"}});
        QCOMPARE(textOf("firstDeck"), "Eel");
        QCOMPARE(textOf("secondDeck"), "Flurry");
    }

    void buildsADeckAroundACardOfTheGallery() {
        open("gallery");
        click("game:ring");
        click("cardPage");
        click("buildAround");
        QVERIFY(waitFor([this] { return lab().editor()->name() == "Around Jab"; }));
        finishWork();
        QCOMPARE(textOf("verdict"), "Legal: 30 cards (30 to 40)");
        QCOMPARE(lab().editor()->cards().at("jab"), 3);
        QCOMPARE(lab().editor()->lockedCards(), std::set<std::string>{"jab"});
    }

    void aDeckAroundASchoolsCardHasItsLeader() {
        services().get<Settings>().setGame(Game::of(GameId::Ring));
        services().get<CardSets>().choose(Game::of(GameId::Ring), "2");
        open("builder", {{"aroundCard", "bolo"}});
        QCOMPARE(lab().editor()->cards().at("lulu"), 1);
        QCOMPARE(lab().editor()->deck().setId, "2");
    }

    void aChangeOfCardSetDoesNotBuildTheDeckAgain() {
        services().get<Settings>().setGame(Game::of(GameId::Ring));
        open("builder", {{"aroundCard", "jab"}});
        finishWork();
        services().get<CardSets>().choose(Game::of(GameId::Affinage), "2");
        settle();
        finishWork();
        QCOMPARE(lab().editor()->name(), "Around Jab");
        open("home");
        QCOMPARE(storedDecks().size(), 1U);
    }

    void completesADeckAsOneEdit() {
        openDeck({{"remise", 3}});
        QCOMPARE(textOf("advise"), "Complete my deck");
        click("advise");
        finishWork();
        QCOMPARE(textOf("verdict"), "Legal: 30 cards (30 to 40)");
        QCOMPARE(textOf("held:remise"), "3 of 3");
        QVERIFY(contains(textOf("advice"), "Added: +"));
        click("undo");
        QCOMPARE(lab().editor()->cards(), (CardCounts{{"remise", 3}}));
    }

    void cancellingEditingOrLeavingStopsTheWork() {
        openDeck(kDefenceless);
        click("advise");
        QVERIFY(shown("labProgress"));
        click("advise");
        QVERIFY(!shown("labProgress"));
        click("advise");
        click("more:slip");
        QVERIFY(!shown("labProgress"));
        click("advise");
        open("gallery");
        open("builder");
        QCOMPARE(lab().advice()->count(), 0);
    }
};
RR_TEST_CLASS(LabScreen);

} // namespace
} // namespace rr::app

#include "deck_lab_test.moc"
