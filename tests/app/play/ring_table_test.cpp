#include "app/play/pile_list.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

class RingTable : public TableTest {
    Q_OBJECT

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

private slots:
    void playsAndSpitsByDragging() {
        sitWith(R"("hand":["jab","block"])", R"("hand":[])");
        drag(find("card:block"), find("ring"));
        QCOMPARE(textOf("prompt"), "Block only answers a punch");
        drag(find("card:block"), find("bucket"));
        table.settle();
        drag(find("card:jab"), find("ring"));
        QCOMPARE(moves(), (Strings{"spit block", "play jab"}));
    }

    void showsWhatEachAnswerLeaves() {
        sitWith(R"("life":6,"energy":2,"hand":["block","step-back","sway","check-hook","remise"])",
                R"("hand":[])", kUppercutComing);
        QCOMPARE(textOf("action"), "Take it (−3 life)");
        QVERIFY(includes(textsOf("note"), "Leaves 3 life, 2 energy"));
        QCOMPARE(textsOf("tag:*"), (Strings{"Trades blows", "Can’t stop uppercuts", "Stops it",
                                            "Stops it, then winded", "Stops it, hits back"}));
        hover(find("card:remise"));
        QCOMPARE(textsOf("note"), (Strings{"Leaves 3 life, 1 energy", "Their life: 10 → 9",
                                           "You trail 1–3 on damage"}));
        click("card:block");
        QCOMPARE(textOf("prompt"), "Block does not stop uppercuts");
    }

    void warnsBeforeTheCombatEndsOrTheBoxerIsWinded() {
        sitWith(R"("energy":2,"hand":["uppercut","block","breather"])", R"("hand":[])",
                R"("leads":1,)");
        QCOMPARE(textOf("tag:uppercut"), "Leaves you winded");
        QCOMPARE(textOf("tag:breather"), "No more punches after");
        QCOMPARE(textOf("spitNote"), "No more punches after");

        click("card:block");
        click("spitCard");
        click("cancel");
        QCOMPARE(moves(), Strings{});
        click("bucket");
        table.settle();
        QCOMPARE(textOf("tag:uppercut"), "No more punches");
    }

    void undoesAndRedoesInTheMiddleOfAChain() {
        sitWith(R"("hand":["one-two","check-hook","sway"])", R"("hand":["slip-uppercut","block"])",
                {}, kTwoPeople);
        for (const char* move : {"play one-two", "play slip-uppercut", "play check-hook"})
            table.playByMouse(move);
        table.settle();
        QCOMPARE(findAll("link:*").size(), 3);

        click("undo");
        QVERIFY2(!shown("card:*"), "either player may have pressed the button");
        click("liftCurtain");
        QCOMPARE(findAll("link:*").size(), 2);
        QCOMPARE(textOf("prompt"), "Riposte! How do you answer?");
        QVERIFY(shown("card:check-hook"));
        QVERIFY2(shown("assistedMark"), "the other player has seen that card");
        click("redo");
        QCOMPARE(findAll("link:*").size(), 3);

        for (int move = 0; move < 3; ++move)
            click("undo");
        QCOMPARE(moves(), Strings{});
        QVERIFY(history().at(0).assisted);
    }

    void takesAPunchUnaskedFromTheComputer() {
        sitWith(R"("hand":["block"])", R"("hand":[])", kUppercutComing);
        QVERIFY(!moves().empty());
        QCOMPARE(moves().front(), "take");
    }

    void hidesEachHandBehindTheCurtainAndAlwaysAsksForAnAnswer() {
        sitWith(R"("hand":["cross","hook"])", R"("hand":["haymaker"])", {}, kTwoPeople);
        QVERIFY(!shown("card:*"));
        table.playByMouse("play cross");
        table.settle();

        QCOMPARE(match().curtainFor(), "Player 2"); // Passing would show that they hold no answer.
        QVERIFY(!shown("card:*"));
        PileList deck;
        deck.show(&match(), 0, false);
        QCOMPARE(deck.count(), 0);
        settle();
        QVERIFY(includes(textsOf("logLine"), "Player 1 draws 1 card"));
        press(Qt::Key_Return);
        QCOMPARE(findAll("card:*").size(), 1);
        QVERIFY(shown("card:haymaker"));

        click("action");
        table.settle();
        QCOMPARE(match().curtainFor(), "Player 1");
        QVERIFY(!shown("card:*"));
    }

    void dropsNoCurtainForABoxerWhoPlainlyCannotAnswer() {
        sitWith(R"("hand":["cross","hook"])", R"("energy":0,"hand":["sway"])", {}, kTwoPeople);
        table.playByMouse("play cross");
        table.settle();
        QCOMPARE(moves(), (Strings{"play cross", "take"}));
        QVERIFY(shown("card:hook"));
    }

    void listsUnseenCardsWithTheirOddsAndTheDiscards() {
        sitWith(R"("hand":["jab"],"discard":["hook","hook"])", R"("hand":["sway"])");
        const auto rowOf = [&](const QString& id) {
            return find("pileRow:" + id)->property("row").value<TablePileRow>();
        };
        press(Qt::Key_D);
        QCOMPARE(rowOf("sponge").odds, 0.5);
        QCOMPARE(rowOf("jab").inHand, 1);
        click("pileTab1");
        QCOMPARE(rowOf("sway").odds, 0.4);
        QCOMPARE(rowOf("sway").inHand, 0);
        click("pileTab2");
        QCOMPARE(rowOf("hook").discarded, 2);
        const auto enlarged = [&] { return find("pileCard")->property("card").value<CardData>(); };
        click("pileRow:hook");
        QTRY_COMPARE(enlarged().cardId(), "hook");
        click("pileTab1");
        click("pileRow:sway");
        QTRY_COMPARE(enlarged().cardId(), "sway");
    }
};
RR_TEST_CLASS(RingTable);

} // namespace
} // namespace rr::app

#include "ring_table_test.moc"
