#include "engine/core/json.h"
#include "engine/decks/deck.h"
#include "engine/match/editions.h"
#include "tests/app/play/table_test.h"
#include "tests/app/run/run_driver.h"
#include "tests/app/stored.h"

namespace rr::app {
namespace {

/// A released version of the second edition, so that no retuning changes these figures.
CardSetPtr earlierRingCards() {
    return shippedSet(GameId::Ring, "0ae426096abb5b3b");
}

class RingAbilities : public TableTest {
    Q_OBJECT

    void sitWith(const QString& own, const QString& enemy, const QString& turn = {},
                 const CardSetPtr& set = earlierRingCards()) {
        if (!shown("playTable"))
            sitAt(R"({"game":"ring"})");
        const QString deck = R"("deck":["sway","sponge","sponge","breather"])";
        Record record =
            recordFromPosition(QString(R"({"game":"ring",%4"players":[{%1,%2},{%1,%3}]})")
                                   .arg(deck, own, enemy, turn)
                                   .toStdString());
        record.seats = {Seating{"human", "", ""}, Seating{"novice:iterations=1", "", ""}};
        match().open({.set = set, .record = record});
        table.settle();
        settle();
    }

    void play(const QString& move) {
        table.playByMouse(move);
        table.settle();
        settle();
    }

    std::vector<std::string> notesOn(const QString& card) {
        hover(find("card:" + card));
        return textsOf("note");
    }

    RingLink linkOf(const QString& card) {
        return find("link:" + card)->property("row").value<RingLink>();
    }

private slots:
    void foretellAndShowTheNextPunchBonus() {
        sitWith(R"("hand":["feint","cross"])", R"("energy":0)");
        QVERIFY(includes(notesOn("feint"), "If it lands, next punch +2"));
        play("play feint");
        QCOMPARE(textOf("nextPunch:me"), "Next punch +2");
        QCOMPARE(textOf("tag:cross"), "Deals 4 now");
        play("play cross");
        QVERIFY(!shown("nextPunch:me"));
        QCOMPARE(linkOf("cross").damage, 4);
    }

    void showWhatWasSeenAndWhatTheJudgesAdd() {
        sitWith(R"("hand":["tell"])", R"("hand":["haymaker","slip"])");
        QVERIFY(includes(notesOn("tell"), "See 2 of their cards"));
        QVERIFY(!shown("seen:*"));
        play("play tell");
        QVERIFY(shown("seen:haymaker") && shown("seen:slip"));

        sitWith(R"("hand":["jab","showboat"])", R"("energy":0)");
        play("play jab");
        QVERIFY(includes(notesOn("showboat"), "You lead 3–0 on damage"));
        play("play showboat");
        QCOMPARE(textOf("judges:me"), "Judges +2");
    }

    void gildOnlyTheUsersCopyOfACard() {
        storeRunUntil(*this, GameId::Ring, 11, [](const run::Run&) { return false; });
        open("home");
        const CardIds won =
            stored([](db::Database& database) { return database.runs().facts().at(0).deck; });
        QCOMPARE_GT(std::ranges::count(won, "jab"), 0);

        sitWith(R"("hand":["tell","jab"])", R"("hand":["jab"])");
        play("play tell");
        QVERIFY(shown("seen:jab"));
        const auto isGilded = [this](const char* name) {
            return std::ranges::any_of(findAll("goldFrame"), [&](const QQuickItem* frame) {
                return find(name)->isAncestorOf(frame);
            });
        };
        QVERIFY(isGilded("card:jab"));
        QVERIFY(!isGilded("seen:jab"));
    }

    void tellAPunchFromWhatItSetsOff() {
        const QString coming =
            R"("active":1,"phase":"answer","leads":1,"punch":{"card":"guard-breaker","target":0,"damage":3},)";
        sitWith(R"("hand":["block","iron-chin"],"powers":["marcel"])", R"("hand":[])", coming);
        QVERIFY(shown("power:marcel"));
        QCOMPARE(textOf("tag:iron-chin"), "Softens it");
        QVERIFY(includes(notesOn("block"), "Sets off Marcel"));
        QVERIFY(includes(notesOn("block"), "Leaves 9 life, 4 energy"));

        const QObject listener;
        QStringList spoken;
        QObject::connect(&match(), &MatchController::announced, &listener,
                         [&](const QString& text) { spoken << text; });
        match().table()->select("block/0");
        match().table()->playSelected();
        match().skip();
        QVERIFY(spoken.contains("You lose 1 life"));
        QCOMPARE(match().ring()->chain()->rowAt<RingLink>(0).outcome, "Stopped");
        QCOMPARE(match().ring()->chain()->rowAt<RingLink>(1).outcome, "");
    }

    void followTheSetsOrderOfTurns() {
        sitWith(R"("hand":["jab"])", R"("hand":[])", R"("round":2,"clock":4,)");
        QCOMPARE(textOf("nextTurn"), "Novice plays next");
        QVERIFY(!includes(textsOf("note"), "They get two turns in a row"));

        Json json = earlierRingCards()->json();
        json["variants"]["victory"] = "knockout";
        sitWith(R"("hand":["jab"])", R"("hand":[])", R"("clock":5,)", CardSet::parse(json));
        QCOMPARE(textOf("nextTurn"), "Novice plays next");
        QVERIFY(!shown("scorecard"));
    }

    void lastAWholeBout_data() {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("by mouse") << false;
        QTest::newRow("by keyboard") << true;
    }

    void lastAWholeBout() {
        QFETCH(bool, byKeyboard);
        const CardSetPtr set = earlierRingCards();
        const std::vector<BuiltInDeck> decks = builtInDecks(*set);
        const auto schoolDeck = [&](int school) {
            return cardIds(decks.at(1 + school).deck.cards);
        };
        Record record;
        record.game = GameId::Ring;
        record.seed = 3;
        record.seats = {Seating{"human", "", ""}, Seating{"random", "", ""}};
        record.decks = {schoolDeck(byKeyboard ? 0 : 3), schoolDeck(byKeyboard ? 1 : 2)};
        sitAt(R"({"game":"ring"})");
        match().open({.set = set, .record = record});
        QCOMPARE(match().view()->table<ring::Table>().phase, ring::Phase::Redraw);
        playToTheEnd(byKeyboard ? &TableDriver::playByKeyboard : &TableDriver::playByMouse);
        QVERIFY(fitsPattern(textOf("resultDetail"), "^(Knockout in round|On points)"));
    }

    void anExchangeOutlastsEventsInAnyOrder() {
        Record record;
        record.game = GameId::Ring;
        const PlayerView view = Match::start(CardSet::builtIn(record.game), record).view(0);
        RingExchange exchange;
        for (const EventType type : {EventType::Punched, EventType::Damaged, EventType::Played,
                                     EventType::Punched, EventType::TurnBegan, EventType::Stopped})
            exchange.track({.type = type, .player = 0, .card = 0, .cause = Cause::Punch}, view);
        QVERIFY(exchange.rows(view, Lineup()).isEmpty());
    }
};
RR_TEST_CLASS(RingAbilities);

} // namespace
} // namespace rr::app

#include "ring_abilities_test.moc"
