#include "app/lab/deck_lab.h"

#include "engine/decks/deck_odds.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

const CardCounts kDefenceless{{"remise", 3},     {"hook", 3},    {"cross", 3},
                              {"haymaker", 2},   {"sponge", 3},  {"one-two", 3},
                              {"liver-shot", 3}, {"jab", 3},     {"pull-counter", 3},
                              {"uppercut", 3},   {"overhand", 1}};

class LabScreen : public UiTest {
    Q_OBJECT

    void openDeck(const CardCounts& cards) {
        storeDeck({GameId::Ring, "Trial", cards});
        open("builder");
        click("game:ring");
        click("openDeck");
        click("deck:Trial");
        click("bench:lab");
        // With no clock, the advice is the same on any machine.
        lab().allow({.toSuggest = {12'000}, .toComplete = {2000}});
    }

    DeckLab& lab() { return *window()->findChild<DeckLab*>(); }

    void finishWork() {
        QVERIFY(waitFor([this] { return !lab().job()->running(); }));
        settle();
    }

private slots:
    void testsADeckAgainstTheChosenOpponents() {
        openDeck(kDefenceless);
        click("labDetails");
        click("against:Standard");
        click("against:Trial");
        click("runTest");
        finishWork();
        QCOMPARE(findAll("pairingLine").size(), 6 + 2);
        QCOMPARE(findAll("worthLine").size(), std::ssize(kDefenceless));
        QCOMPARE(lab().report()->pairings()->indexOf("built-in:standard"), -1);
        click("closeSheet");
        QCOMPARE(textOf("testVerdict"), "Weaker than its opponents");
        QCOMPARE(textOf("testConditions"),
                 "2,000 matches against 6 decks, played by the Greedy AI");
        click("more:slip");
        QCOMPARE(textOf("testVerdict"), "Before your last change");
        click("undo");
        QCOMPARE(textOf("testVerdict"), "Weaker than its opponents");
    }

    void suggestsSwapsThatApplyInOneClickEach() {
        openDeck(kDefenceless);
        click("advise");
        finishWork();
        const int offered = lab().swaps()->count();
        QCOMPARE_GT(offered, 0);
        QCOMPARE_LE(offered, 3);
        for (int left = offered; left > 0; --left) {
            QCOMPARE(findAll("swap:*").size(), left);
            click("swap:0");
        }
        QCOMPARE(textOf("verdict"), "Legal: 30 cards (30 to 40)");
        int added = 0;
        for (const auto& [id, change] : deckChanges(kDefenceless, lab().editor()->cards()))
            added += std::max(change, 0);
        QCOMPARE(added, offered);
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
        QCOMPARE(lab().swaps()->count(), 0);
    }
};
RR_TEST_CLASS(LabScreen);

} // namespace
} // namespace rr::app

#include "deck_lab_test.moc"
