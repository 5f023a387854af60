#include "app/play/pile_list.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class RingTable : public TableTest {
protected:
    void sitWith(const QString& own, const QString& enemy, const QString& turn = {},
                 const QStringList& players = {"human", "novice:iterations=1"}) {
        const QString deck = R"("deck":["sway","sponge","sponge","breather"])";
        sitAt(
            QString(R"({"game":"ring",%4"players":[{%1,%2},{%1,%3}]})").arg(deck, own, enemy, turn),
            players);
    }

    static constexpr auto kUppercutComing =
        R"("active":1,"phase":"answer","leads":1,"punch":{"card":"uppercut","target":0,"damage":3},)";
    static inline const QStringList kTwoPeople{"human", "human"};
};

TEST_F(RingTable, PlaysAndSpitsByDragging) {
    sitWith(R"("hand":["jab","block"])", R"("hand":[])");
    drag(find("card:block"), find("ring"));
    EXPECT_EQ(textOf("prompt"), "Block only answers a punch");
    drag(find("card:block"), find("bucket"));
    table.settle();
    drag(find("card:jab"), find("ring"));
    EXPECT_THAT(moves(), ElementsAre("spit block", "play jab"));
}

TEST_F(RingTable, ShowsWhatEachAnswerLeaves) {
    sitWith(R"("life":6,"energy":2,"hand":["block","step-back","sway","check-hook","remise"])",
            R"("hand":[])", kUppercutComing);
    EXPECT_EQ(textOf("action"), "Take it (−3 life)");
    EXPECT_THAT(textsOf("note"), Contains("Leaves 3 life, 2 energy"));
    EXPECT_THAT(textsOf("tag:*"), ElementsAre("Both get hit", "Not uppercuts", "Stops it",
                                              "Stops it, winded", "Stops it, hits back"));
    hover(find("card:remise"));
    EXPECT_THAT(textsOf("note"), ElementsAre("Leaves 3 life, 1 energy", "Their life: 10 → 9",
                                             "You trail 1–3 on damage"));
    click("card:block");
    EXPECT_EQ(textOf("prompt"), "Block does not stop uppercuts");
}

TEST_F(RingTable, WarnsBeforeTheCombatEndsOrTheBoxerIsWinded) {
    sitWith(R"("energy":2,"hand":["uppercut","block","breather"])", R"("hand":[])",
            R"("leads":1,)");
    EXPECT_EQ(textOf("tag:uppercut"), "Leaves you winded");
    EXPECT_EQ(textOf("tag:breather"), "Ends the combat");
    EXPECT_EQ(textOf("spitNote"), "Ends the combat");

    click("card:block");
    click("spitCard");
    click("cancel");
    EXPECT_THAT(moves(), IsEmpty());
    click("bucket");
    table.settle();
    EXPECT_EQ(textOf("tag:uppercut"), "Combat is over");
}

TEST_F(RingTable, UndoesAndRedoesInTheMiddleOfAChain) {
    sitWith(R"("hand":["one-two","check-hook","sway"])", R"("hand":["slip-uppercut","block"])", {},
            kTwoPeople);
    for (const char* move : {"play one-two", "play slip-uppercut", "play check-hook"})
        table.playByMouse(move);
    table.settle();
    EXPECT_EQ(findAll("link:*").size(), 3);

    click("undo");
    EXPECT_FALSE(shown("card:*")) << "either player may have pressed the button";
    click("liftCurtain");
    EXPECT_EQ(findAll("link:*").size(), 2);
    EXPECT_EQ(textOf("prompt"), "Riposte! How do you answer?");
    EXPECT_TRUE(shown("card:check-hook"));
    EXPECT_TRUE(shown("assistedMark")) << "the other player has seen that card";
    click("redo");
    EXPECT_EQ(findAll("link:*").size(), 3);

    for (int move = 0; move < 3; ++move)
        click("undo");
    EXPECT_THAT(moves(), IsEmpty());
    EXPECT_TRUE(history().at(0).assisted);
}

TEST_F(RingTable, TakesAPunchUnaskedFromTheComputer) {
    sitWith(R"("hand":["block"])", R"("hand":[])", kUppercutComing);
    ASSERT_FALSE(moves().empty());
    EXPECT_EQ(moves().front(), "take");
}

TEST_F(RingTable, HidesEachHandBehindTheCurtainAndAlwaysAsksForAnAnswer) {
    sitWith(R"("hand":["cross","hook"])", R"("hand":["haymaker"])", {}, kTwoPeople);
    EXPECT_FALSE(shown("card:*"));
    table.playByMouse("play cross");
    table.settle();

    EXPECT_EQ(match().curtainFor(), "Player 2") << "passing would show that they hold no answer";
    EXPECT_FALSE(shown("card:*"));
    PileList deck;
    deck.show(&match(), 0, false);
    EXPECT_EQ(deck.count(), 0);
    settle();
    EXPECT_THAT(textsOf("logLine"), Contains("Player 1 draws 1 card"));
    press(Qt::Key_Return);
    EXPECT_EQ(findAll("card:*").size(), 1);
    EXPECT_TRUE(shown("card:haymaker"));

    click("action");
    table.settle();
    EXPECT_EQ(match().curtainFor(), "Player 1");
    EXPECT_FALSE(shown("card:*"));
}

TEST_F(RingTable, DropsNoCurtainForABoxerWhoPlainlyCannotAnswer) {
    sitWith(R"("hand":["cross","hook"])", R"("energy":0,"hand":["sway"])", {}, kTwoPeople);
    table.playByMouse("play cross");
    table.settle();
    EXPECT_THAT(moves(), ElementsAre("play cross", "take"));
    EXPECT_TRUE(shown("card:hook"));
}

TEST_F(RingTable, ListsUnseenCardsWithTheirOddsAndTheDiscards) {
    sitWith(R"("hand":["jab"],"discard":["hook","hook"])", R"("hand":["sway"])");
    const auto rowOf = [&](const QString& id) {
        return find("pileRow:" + id)->property("row").value<TablePileRow>();
    };
    press(Qt::Key_D);
    EXPECT_EQ(rowOf("sponge").odds, 0.5);
    EXPECT_EQ(rowOf("jab").inHand, 1);
    click("pileTab1");
    EXPECT_EQ(rowOf("sway").odds, 0.4);
    EXPECT_EQ(rowOf("sway").inHand, 0);
    click("pileTab2");
    EXPECT_EQ(rowOf("hook").discarded, 2);
}

} // namespace
} // namespace rr::app
