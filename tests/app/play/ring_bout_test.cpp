#include "app/art/art_files.h"
#include "engine/ladder/ladder.h"
#include "tests/app/play/table_test.h"

#include <QSvgRenderer>

namespace rr::app {
namespace {

/// What Ring's table shows of the bout as a whole: its turns, its rounds and its boxers.
class RingBout : public TableTest {
    Q_OBJECT

    void sitOn(int round, int clock, const QString& own = R"("hand":["jab","block"])",
               const QString& enemy = R"("hand":[])") {
        sitAt(QString(R"({"game":"ring","round":%1,"clock":%2,"players":[{%3},{%4}]})")
                  .arg(QString::number(round), QString::number(clock), own, enemy));
    }

    std::vector<std::string> scores() {
        std::vector<std::string> columns;
        for (const QQuickItem* column : findAll("scoreColumn"))
            columns.push_back(column->property("row").value<RingScore>().spoken.toStdString());
        return sorted(columns);
    }

    TableCard cardInHand(const QString& id) {
        return find("card:" + id)->property("row").value<TableCard>();
    }

private slots:
    void saysWhoPlaysNext() {
        sitOn(1, 0);
        QCOMPARE(textOf("nextTurn"), "Novice plays next");
        sitOn(2, 5);
        QCOMPARE(textOf("nextTurn"), "The bell, then you again");
        sitOn(3, 4);
        QCOMPARE(textOf("nextTurn"), "Novice plays next");
        sitOn(3, 5);
        QCOMPARE(textOf("nextTurn"), "Last turn of the bout");
    }

    void foretellsEveryTurnAsTheRulesThenGiveIt_data() {
        QTest::addColumn<int>("edition");
        QTest::newRow("two turns across the bell") << 1;
        QTest::newRow("strict turns") << 2;
    }

    void foretellsEveryTurnAsTheRulesThenGiveIt() {
        QFETCH(int, edition);
        Record record;
        record.game = GameId::Ring;
        Match bout =
            Match::start(CardSet::builtIn(record.game, static_cast<Edition>(edition)), record);
        const Lineup lineup;
        std::vector<Seat> seats;
        std::vector<RingNextTurn> foretold;
        while (!bout.result()) {
            const PlayerView view = bout.view(bout.actor());
            const std::string move = view.options().front().notation;
            if (move == "end") {
                seats.push_back(view.active());
                foretold.push_back(RingTurnOrder(view, lineup).next());
            }
            bout.play(move);
        }
        QCOMPARE(seats.size(), 18U);
        seats.insert(seats.end(), {kNobody, 2});
        for (std::size_t turn = 0; turn < foretold.size(); ++turn) {
            const FailureNote note(QString::number(turn));
            QCOMPARE(foretold[turn].side, lineup.sideOf(seats[turn + 1]));
            QCOMPARE(foretold[turn].doubled,
                     seats[turn + 1] == seats[turn] || seats[turn + 1] == seats[turn + 2]);
        }
    }

    void warnsOfTwoTurnsInARowEvenWhileACardIsWeighed() {
        sitOn(1, 4);
        QCOMPARE(textOf("nextTurn"), "Novice plays next, twice");
        QVERIFY(includes(textsOf("note"), "They get two turns in a row"));
        hover(find("card:jab"));
        QVERIFY(includes(textsOf("note"), "They get two turns in a row"));
    }

    void waitsAtTheBellHoweverMuchIsSkipped() {
        sitOn(2, 5, R"("hand":["cross"],"deck":["jab"],"dealt":1)", R"("energy":0,"dealt":2)");
        table.playByMouse("play cross");
        table.settle();
        match().table()->act();
        match().skip();
        QVERIFY(match().isHeld());
        QCOMPARE(textOf("bellScore"), "Your round: 3–2 on damage");
        QCOMPARE(textOf("bellOpener"), "You play again");
        QCOMPARE(textOf("action"), "Round 3");
        QCOMPARE(scores(),
                 (Strings{"Round 1", "Round 2: 3 to 2 on damage, won by you", "Round 3"}));

        match().skip();
        QVERIFY(!match().isHeld());
        table.settle();
        QVERIFY(!shown("bellCard"));
        QCOMPARE(scores()[1], "Round 2: 3 to 2 on damage, won by you");
        QCOMPARE(scores()[2], "Round 3: 0 to 0 on damage");
        Strings figures;
        for (const QQuickItem* column : findAll("scoreColumn")) {
            const auto score = column->property("row").value<RingScore>();
            figures.push_back(
                (score.label + ' ' + score.leftScore + ' ' + score.rightScore).toStdString());
        }
        QCOMPARE(sorted(figures), (Strings{"R1 – –", "R2 10 9", "R3 10 10"}));
    }

    void showsWhatOneTwoWillDeal() {
        sitOn(1, 0, R"("hand":["jab","one-two"])", R"("energy":0)");
        QCOMPARE(cardInHand("one-two").extraDamage, 0);
        table.playByMouse("play jab");
        table.settle();
        QCOMPARE(cardInHand("one-two").extraDamage, 1);
        QCOMPARE(textOf("tag:one-two"), "Deals 2 now");
    }

    void keepsACardLitThatCanBeSpatAndShowsWhatItGave() {
        sitOn(1, 0);
        QVERIFY(!cardInHand("block").dimmed);
        QVERIFY(!cardInHand("block").playable);
        table.playByMouse("spit block");
        table.settle();
        QCOMPARE(textOf("spatFor"), "+1 energy");
    }

    void drawsTheRivalWithTheirWearAndTheirBreath() {
        sitDown({NewMatch{
            .seats = {Entrant{{"human", "", ""}}, Entrant{{"amateur", "Marcel", ""}}},
            .position = R"({"game":"ring","players":[{"hand":["jab"]},{"life":4,"energy":0}]})"}});
        const auto marcel = find("boxer:winded")->property("row").value<RingBoxer>();
        QCOMPARE(marcel.look, "marcel");
        QCOMPARE(marcel.wear, 2);
        QCOMPARE(find("boxer:guard")->property("wear").toInt(), 0);
    }

    void everyRivalHasADrawingOfTheirOwnInEveryPose() {
        for (const QString pose :
             {"guard", "winded", "straight", "hook", "uppercut", "dodge", "hit", "down", "win"}) {
            std::set<QByteArray> drawings{art::svgNamed("boxers/rat/" + pose + "/3")};
            for (const ladder::Character& rival : ladder::Ladder::of(GameId::Ring).characters()) {
                const QByteArray svg =
                    art::svgNamed("boxers/" + QString::fromStdString(rival.id) + '/' + pose + "/3");
                QVERIFY(QSvgRenderer(svg).isValid());
                drawings.insert(svg);
            }
            QCOMPARE(drawings.size(), 11U);
        }
    }
};
RR_TEST_CLASS(RingBout);

} // namespace
} // namespace rr::app

#include "ring_bout_test.moc"
