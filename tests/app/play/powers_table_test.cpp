#include "app/base/qt_text.h"
#include "tests/app/play/table_test.h"
#include "tests/engine/support.h"

#include <QAccessible>

namespace rr::app {
namespace {

class PowersAtTable : public TableTest {
    Q_OBJECT

    void sitWith(const Json& position) {
        Record record = recordFromPosition(position.dump());
        sitDown({NewMatch{.game = record.game, .seats = seatsFor({"human", "random"})}});
        record.seats = {Seating{"human", "", ""}, Seating{"random", "", ""}};
        match().open({.set = CardSet::builtIn(record.game, Edition::Second), .record = record});
        table.settle();
        settle();
    }

    /// Each side has a leader, and as many powers as a head start can give.
    static Json crowdedPosition(GameId game) {
        std::array<CardIds, 2> held;
        for (const CardInfo& card : CardSet::builtIn(game, Edition::Second)->cards()) {
            CardIds& side = held.at(card.number % 2);
            if (card.isLeader() ? side.empty()
                                : card.kind == "power" && std::ssize(side) <= kMaxStartingPowers)
                side.push_back(card.id);
        }
        Json position{{"game", nameOf(game)}};
        for (const CardIds& powers : held)
            position["players"].push_back(Json{{"powers", powers}});
        return position;
    }

private slots:
    void allShowAndExplainThemselves_data() { test::addGameRows(); }

    void allShowAndExplainThemselves() {
        QFETCH(GameId, game);
        constexpr double kSmallestMedal = 28;
        const Json position = crowdedPosition(game);
        sitWith(position);
        QList<QRectF> areas;
        for (const Json& player : position["players"]) {
            QCOMPARE(std::ssize(player["powers"]), kMaxStartingPowers + 1);
            for (const std::string& id : player["powers"].get<CardIds>()) {
                const FailureNote note(id);
                const QString name = (shown("card:" + qt(id)) ? "card:" : "power:") + qt(id);
                QQuickItem* medal = find(name);
                const QRectF area = medal->mapRectToScene({{}, medal->size()});
                QCOMPARE_GE(medal->width(), kSmallestMedal);
                QVERIFY(std::ranges::none_of(
                    areas, [&](const QRectF& other) { return other.intersects(area); }));
                areas << area;

                const CardData card = match().table()->card(qt(id));
                const QString spoken =
                    QAccessible::queryAccessibleInterface(medal)->text(QAccessible::Name);
                QVERIFY(spoken.endsWith(card.spoken()));
                QVERIFY(spoken.contains(card.name()));
            }
        }
        const auto enlarged = [&] {
            return find("closeUp")->property("details").value<TableCloseUp>().cardId;
        };
        const QString own = qt(position["players"][0]["powers"].back().get<std::string>());
        const QString theirs = qt(position["players"][1]["powers"].back().get<std::string>());
        hover(find("power:" + theirs));
        QCOMPARE(enlarged(), theirs);
        tabTo("power:" + own);
        press(Qt::Key_Return);
        QCOMPARE(enlarged(), own);
    }

    void aCharmIsPlayedLikeALeader() {
        sitWith(parseJson(R"({"game":"affinage","players":[
            {"cheese":9,"powers":["bribri","watch"],"board":{"A5":{"card":"guard"}}},{}]})"));
        drag(find("card:watch"), find("cell:A5"));
        table.settle();
        QCOMPARE(moves(), Strings{"play watch A5"});
    }

    void areNamedInTheLog() {
        sitWith(parseJson(R"({"game":"affinage","players":[
            {"cheese":9,"hand":["mine"],"powers":["spectacles"],"deck":["siesta"],
             "board":{"A2":{"card":"guard"},"C1":{"card":"elder"}}},
            {"powers":["tithe"],"deck":["siesta"],"board":{"B1":{"card":"elder","attack":0}}}]})"));
        table.playByMouse("play mine B1");
        table.settle();
        click("action");
        table.settle();
        settle();
        QVERIFY(includes(textsOf("logLine"), "Tithe takes effect"));
        QVERIFY(includes(textsOf("logLine"), "The Spectacles power acts on your Guard (A3)"));
    }
};
RR_TEST_CLASS(PowersAtTable);

} // namespace
} // namespace rr::app

#include "powers_table_test.moc"
