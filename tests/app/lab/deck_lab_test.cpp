#include "app/lab/deck_lab.h"

#include "engine/decks/deck_odds.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

using testing::HasSubstr;

const CardCounts kDefenceless{{"remise", 3},     {"hook", 3},    {"cross", 3},
                              {"haymaker", 2},   {"sponge", 3},  {"one-two", 3},
                              {"liver-shot", 3}, {"jab", 3},     {"pull-counter", 3},
                              {"uppercut", 3},   {"overhand", 1}};

class LabScreen : public UiTest {
protected:
    void openDeck(const CardCounts& cards) {
        storeDeck({GameId::Ring, "Trial", cards});
        open("builder");
        click("game:ring");
        click("deck:Trial");
        click("bench:lab");
        // With no clock, the advice is the same on any machine.
        lab().allow({.toSuggest = {12'000}, .toComplete = {2000}});
    }

    DeckLab& lab() { return *window()->findChild<DeckLab*>(); }

    void finishWork() {
        ASSERT_TRUE(waitFor([this] { return !lab().job()->running(); }));
        settle();
    }
};

TEST_F(LabScreen, TestsADeckAgainstTheChosenOpponents) {
    openDeck(kDefenceless);
    click("labDetails");
    click("against:Standard");
    click("against:Trial");
    click("runTest");
    finishWork();
    EXPECT_EQ(findAll("pairingLine").size(), 6 + 2);
    EXPECT_EQ(findAll("worthLine").size(), std::ssize(kDefenceless));
    EXPECT_EQ(lab().report()->pairings()->indexOf("built-in:standard"), -1);
    click("closeSheet");
    EXPECT_EQ(textOf("testVerdict"), "Weaker than its opponents");
    EXPECT_EQ(textOf("testConditions"), "2,000 matches against 6 decks, played by the Greedy AI");
    click("more:slip");
    EXPECT_EQ(textOf("testVerdict"), "Before your last change");
    click("undo");
    EXPECT_EQ(textOf("testVerdict"), "Weaker than its opponents");
}

TEST_F(LabScreen, SuggestsSwapsThatApplyInOneClickEach) {
    openDeck(kDefenceless);
    click("advise");
    finishWork();
    const int offered = lab().swaps()->count();
    ASSERT_GT(offered, 0);
    EXPECT_LE(offered, 3);
    for (int left = offered; left > 0; --left) {
        EXPECT_EQ(findAll("swap:*").size(), left);
        click("swap:0");
    }
    EXPECT_EQ(textOf("verdict"), "Legal: 30 cards (30 to 40)");
    int added = 0;
    for (const auto& [id, change] : deckChanges(kDefenceless, lab().editor()->cards()))
        added += std::max(change, 0);
    EXPECT_EQ(added, offered);
}

TEST_F(LabScreen, CompletesADeckAsOneEdit) {
    openDeck({{"remise", 3}});
    EXPECT_EQ(textOf("advise"), "Complete my deck");
    click("advise");
    finishWork();
    EXPECT_EQ(textOf("verdict"), "Legal: 30 cards (30 to 40)");
    EXPECT_EQ(textOf("held:remise"), "3 of 3");
    EXPECT_THAT(textOf("advice"), HasSubstr("Added: +"));
    click("undo");
    EXPECT_EQ(lab().editor()->cards(), (CardCounts{{"remise", 3}}));
}

TEST_F(LabScreen, CancellingEditingOrLeavingStopsTheWork) {
    openDeck(kDefenceless);
    click("advise");
    EXPECT_TRUE(shown("labProgress"));
    click("advise");
    EXPECT_FALSE(shown("labProgress"));
    click("advise");
    click("more:slip");
    EXPECT_FALSE(shown("labProgress"));
    click("advise");
    open("gallery");
    open("builder");
    EXPECT_EQ(lab().swaps()->count(), 0);
}

} // namespace
} // namespace rr::app
