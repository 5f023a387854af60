#include "tests/app/driver/table_driver.h"
#include "tests/app/run/run_driver.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class RunScreens : public UiTest {
    Q_OBJECT

    RunModel& model() {
        settle();
        return *window()->findChild<RunModel*>();
    }
    RunView view() { return model().property("view").value<RunView>(); }

    static int copiesOf(const HeldDeck& deck, const QString& card) {
        const auto found = std::ranges::find(
            deck.cards, card, [](const HeldCard& held) { return held.card.cardId(); });
        return found == deck.cards.end() ? 0 : found->copies;
    }

    void fightTheFirstRival(const TableDriver& table) {
        click("rival:0");
        click("take");
        settle();
        table.settle();
    }

private slots:
    void leadFromALeaderToAFightAndBack() {
        open("run", {{"game", Game::Ring}});
        QVERIFY(!find("tier:2")->isEnabled());
        click("leader:lulu");
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QVERIFY(!find("take")->isEnabled());
        const RunView before = view();
        QCOMPARE(before.deck.leader.cardId(), "marcel");

        const TableDriver table(*this);
        fightTheFirstRival(table);
        QVERIFY(!table.match().can().help);
        QCOMPARE(table.match().portraits()[1], before.rivals[0].face);
        table.match().concede();
        click("continueMode");
        QCOMPARE(view().lives, 2);
        QVERIFY(contains(textOf("note"), before.rivals[0].name));
        QCOMPARE_NE(view().rivals[0].name, before.rivals[0].name);
    }

    void resumeAFightThatWasLeft() {
        openRunAt(*this, GameId::Ring, run::Phase::Rival);
        const TableDriver table(*this);
        fightTheFirstRival(table);
        table.playByMouse("keep");
        table.settle();
        const Record left = table.match().record();
        restart();

        open("run", {{"game", Game::Ring}});
        QVERIFY(!shown("rival:1"));
        click("take");
        settle();
        table.settle();
        QCOMPARE(table.match().record().seed, left.seed);
        QCOMPARE(table.match().record().moves, left.moves);
        QVERIFY(!table.match().can().help);
    }

    void aRematchOfAFightTakenOverKeepsEachSidesPowersAndIsNotRated() {
        openRunAt(*this, GameId::Ring, run::Phase::Rival, 4);
        const TableDriver table(*this);
        fightTheFirstRival(table);
        const Record fight = table.match().record();
        QVERIFY(fight.headStarts[0] != fight.headStarts[1]);
        table.playByMouse("keep");
        table.settle();
        table.match().concede();
        click("reviewMatch");
        QVERIFY(waitFor([&] { return find("takeOver")->isEnabled(); }));
        click("takeOver");
        settle();
        table.settle();
        table.match().concede();
        click("rematch");
        table.settle();

        const Record& again = table.match().record();
        QVERIFY(!again.result);
        for (const Seat seat : {0, 1}) {
            QCOMPARE(again.decks->at(seat), fight.decks->at(other(seat)));
            QVERIFY(again.headStarts[seat] == fight.headStarts[other(seat)]);
        }
        QVERIFY(table.match().plan().practice);
    }

    void takeABundleForTheCardsThatYouChoose() {
        openRunAt(*this, GameId::Affinage, run::Phase::Bundle);
        const RunView before = view();
        QVERIFY(!find("take")->isEnabled());
        click("bundle:1");
        click("leaving:0");
        click("held:deputy");
        const HeldDeck promised = model().exchange()->after();
        QCOMPARE(copiesOf(promised, "deputy"), 0);
        QCOMPARE(promised.size, before.deck.size);
        const QString newcomer = before.bundles[1].cards[0].cardId();
        QCOMPARE_GT(copiesOf(promised, newcomer), copiesOf(before.deck, newcomer));
        doubleClick("take");
        QVERIFY(view().deck == promised);
        QCOMPARE(view().boons.size(), 2);
    }

    void swapAnyCard() {
        openRunAt(*this, GameId::Ring, run::Phase::Swap);
        const HeldDeck before = view().deck;
        const QString wanted = model().exchange()->wares(0).cards.front().card.cardId();
        click("incoming:1");
        click("held:" + wanted);
        click("take");
        QCOMPARE(copiesOf(view().deck, wanted), copiesOf(before, wanted) + 1);
        QCOMPARE(view().deck.size, before.size);
    }

    void takeACharmByKeyboard() {
        openRunAt(*this, GameId::Ring, run::Phase::Charm);
        const CardData second = view().charms[1];
        press(Qt::Key_Right);
        for (int presses = 0; presses < 3; ++presses)
            press(Qt::Key_Return);
        QCOMPARE(view().heldCharms.back().cardId(), second.cardId());
    }

    void openTheNextTierAndKeepTheDeck() {
        const QString key = storeRunUntil(*this, GameId::Ring, 11,
                                          [](const run::Run& run) { return run.isOver(); });
        open("run", {{"savedKey", key}});
        QVERIFY(contains(textOf("note"), "Tier 2 is open"));
        QVERIFY(std::ranges::any_of(view().deck.cards, &HeldCard::borrowed));
        click("keepDeck");
        open("home");
        open("run", {{"savedKey", key}});
        click("keepDeck");
        click("keepDeck");
        std::vector<db::SavedDeck> decks;
        services().database().post([&](db::Database& stored) { decks = stored.decks().list(); });
        services().database().finish();
        QCOMPARE(decks.size(), 1U);
        QCOMPARE(deckSize(decks[0].deck.cards), view().deck.size + 1);
        QVERIFY(contains(decks[0].labels.notes, "Borrowed"));

        click("anotherRun");
        settle();
        QVERIFY(find("tier:2")->property("selected").toBool());
        QVERIFY(!find("tier:3")->isEnabled());
    }

    void playAFriendsCode() {
        openRunAt(*this, GameId::Ring, run::Phase::Rival, 0, 3);
        const RunView theirs = view();
        click("runMenu");
        click("copyCode");
        quit();
        useNewFolder();
        restart();

        open("run", {{"game", Game::Affinage}});
        click("enterCode");
        type("RUN-R31-000000-000");
        press(Qt::Key_Return);
        QVERIFY(contains(textOf("codeRefusal"), "mistyped"));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_Return);
        QCOMPARE(textOf("dealt"), "Tier 3");
        click("startRun");
        find("rival:0");
        QCOMPARE(view().code, theirs.code);
        QCOMPARE(view().boss.name, theirs.boss.name);
        QCOMPARE(view().rivals[1].name, theirs.rivals[1].name);
    }

    void giveOneDailyRunADay() {
        open("run", {{"game", Game::Affinage}, {"daily", true}});
        click("startRun");
        find("offeredCharm:2");
        QCOMPARE(view().spots.size(), 5);
        click("runMenu");
        click("giveUp");
        click("confirm");
        click("anotherRun");
        click("dailyRun");
        QCOMPARE(textOf("note"), "You gave up.");
    }
};
RR_TEST_CLASS(RunScreens);

} // namespace
} // namespace rr::app

#include "run_screen_test.moc"
