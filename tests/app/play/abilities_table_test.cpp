#include "app/base/settings.h"
#include "engine/match/editions.h"
#include "tests/app/play/table_test.h"
#include "tests/engine/support.h"

#include <QSignalSpy>

namespace rr::app {
namespace {

class AbilitiesAtTable : public TableTest {
    Q_OBJECT

    void sitFor(Record record, const CardSetPtr& set = {}) {
        sitDown({NewMatch{.game = record.game, .seats = seatsFor({"human", "random"})}});
        record.seats = {Seating{"human", "", ""}, Seating{"random", "", ""}};
        match().open(
            {.set = set ? set : CardSet::builtIn(record.game, Edition::Second), .record = record});
        table.settle();
        settle();
    }

    /// Affinage, from each player's fields, with released cards that no retuning changes.
    void sitWith(const QString& own, const QString& enemy = R"("board":{"C1":{"card":"elder"}})") {
        sitFor(recordFromPosition(QString(R"({"game":"affinage","players":[{%1,%2},{%1,%3}]})")
                                      .arg(R"("deck":["siesta","siesta","siesta"])", own, enemy)
                                      .toStdString()),
               shippedSet(GameId::Affinage, "b83878d658091e51"));
    }

    /// The leader, three of each card of its school, and some of the core.
    static CardIds deckLedBy(const std::string& leader) {
        const CardSet& set = *CardSet::builtIn(GameId::Affinage, Edition::Second);
        CardIds deck{leader};
        for (const CardInfo& card : set.cards()) {
            if (card.isDrawn() && card.school == set.find(leader)->school)
                deck.insert(deck.end(), card.maxCopies, card.id);
        }
        for (const char* id : {"recruit", "veteran", "fighter", "mine"})
            deck.insert(deck.end(), 4, id);
        return deck;
    }

private slots:
    void redrawsTheMarkedCardsWithOnePress_data() { test::addGameRows(); }

    void redrawsTheMarkedCardsWithOnePress() {
        QFETCH(GameId, game);
        Record record;
        record.game = game;
        record.seed = 3;
        sitFor(record);
        QCOMPARE(textOf("action"), "Keep this hand");
        const QList<QQuickItem*> cards = findAll("card:*");
        QList<QQuickItem*> drawn;
        std::ranges::copy_if(cards, std::back_inserter(drawn), [](const QQuickItem* card) {
            return !card->property("card").value<CardData>().starting();
        });
        for (const int index : {0, 1, 2, 1})
            click(drawn[index]);
        QCOMPARE(textOf("action"), "Redraw 2 cards");
        QCOMPARE(moves(), Strings{});
        const auto moveFor = [](const QQuickItem* card) {
            return "redraw " + card->property("cardId").toString().toStdString();
        };
        const Strings expected = sorted(Strings{moveFor(drawn[0]), moveFor(drawn[2]), "keep"});

        click("action");
        table.settle();
        QCOMPARE(sorted(Strings(moves().begin(), moves().begin() + 3)), expected);
        QCOMPARE(textOf("action"), "End turn");

        const MatchLog& log = *match().log();
        Strings lines;
        for (int row = 0; row < log.rowCount(); ++row)
            lines.push_back(
                log.index(row).data(Qt::UserRole).value<TableLogLine>().text.toStdString());
        QCOMPARE(std::ranges::count(lines, "You redraw 2 cards"), 1);
        QCOMPARE(std::ranges::count(lines, "You draw 2 cards"), 0);
    }

    void playsALeaderFromBesideThePlateOnceATurn() {
        sitWith(R"("cheese":6,"powers":["bribri"],"board":{"C1":{"card":"elder"}})");
        drag(find("card:bribri"), find("cell:A1"));
        table.settle();
        QCOMPARE(moves(), Strings{"play bribri A1"});
        find("troop:pup");
        click("card:bribri");
        QCOMPARE(textOf("prompt"), "Bribri can be played only once a turn");
        settle();
        QVERIFY(includes(textsOf("logLine"), "Your Pup appears on A1"));
    }

    void theLogGivesAPluralNameNoSingularVerb() {
        sitWith(R"("board":{"A1":{"card":"twins","attack":1},"C1":{"card":"elder"}})",
                R"("board":{"A1":{"card":"twins","defence":0},"B1":{"card":"elder"}})");
        click("action");
        table.settle();
        settle();
        QVERIFY(std::ranges::any_of(textsOf("logLine"), [](const std::string& line) {
            return line.starts_with("Your Twins troop hits their Twins troop (A1)");
        }));
    }

    void showsAnAuraOnTheFiguresAndATokenBeforeItComes() {
        sitWith(R"("cheese":2,"hand":["twins"],
               "board":{"A1":{"card":"recruit"},"A4":{"card":"drummer"},"C1":{"card":"elder"}})");
        QCOMPARE(findAll("aura").size(), 1);
        click("cell:A1", Qt::RightButton);
        QCOMPARE(find("closeUp")->property("changes").toStringList(),
                 QStringList{"+1 attack from an aura"});
        click("card:twins");
        hover(find("cell:B3"));
        QVERIFY(includes(textsOf("fate"), "Pup"));
    }

    void forecastsFlashesAndTellsAnAbility() {
        services().get<Settings>().setSpeed(3);
        sitWith(R"("board":{"A2":{"card":"mine","defence":0},"C1":{"card":"elder"}})",
                R"("board":{"A1":{"card":"cannon"},"B1":{"card":"elder"}})");
        QCOMPARE(textsOf("threat"), Strings{"May age by 2"});
        const QSignalSpy spoken(&match(), &MatchController::announced);
        click("action");
        QCOMPARE(textOf("acting"), "Fondue Cannon");
        QVERIFY(spoken.contains({QString("Enemy Fondue Cannon takes effect")}));
        table.settle();
        settle();
        QCOMPARE(std::ranges::count_if(
                     textsOf("logLine"),
                     [](const std::string& line) {
                         return line.starts_with(
                             "Enemy Fondue Cannon hits your Cheese Mine (A2), who ages by 2");
                     }),
                 1);
        QVERIFY(!includes(textsOf("logLine"), "Enemy Fondue Cannon takes effect"));
    }

    void playsAWholeMatch_data() {
        QTest::addColumn<bool>("byKeyboard");
        QTest::newRow("by mouse") << false;
        QTest::newRow("by keyboard") << true;
    }

    void playsAWholeMatch() {
        QFETCH(bool, byKeyboard);
        Record record;
        record.seed = 5;
        record.decks = {deckLedBy(byKeyboard ? "tommette" : "bribri"), deckLedBy("morbier")};
        sitFor(record);
        playToTheEnd(byKeyboard ? &TableDriver::playByKeyboard : &TableDriver::playByMouse);
        QCOMPARE(match().record().result->by, Ending::NoChief);
    }
};
RR_TEST_CLASS(AbilitiesAtTable);

} // namespace
} // namespace rr::app

#include "abilities_table_test.moc"
