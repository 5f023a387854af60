#include "app/base/navigation.h"
#include "app/history/history_terms.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class ComingBack : public FirstEditionTest {
    Q_OBJECT

    double scrolled(const QString& view) {
        return find(view)->property("contentY").toDouble() -
               find(view)->property("originY").toDouble();
    }

private slots:
    void theHistoryKeepsItsSearchAndItsPlace() {
        storeMatch(GameId::Ring, {Seating{"human", "", ""}, {"novice", "", ""}});
        for (int match = 0; match < 60; ++match)
            storeMatch(GameId::Ring, kHumanAgainstPro, Result{0, Ending::Concede});
        open("history");
        click("searchMatches");
        type("pro");
        settle();
        tabTo("matches");
        for (int step = 0; step < 55; ++step) {
            press(Qt::Key_Down);
            settle();
        }
        const double place = scrolled("matches");
        press(Qt::Key_R);
        settle();
        QCOMPARE(services().get<Navigation>().screen(), "review");
        press(Qt::Key_Escape);
        settle();
        QCOMPARE(textOf("searchMatches"), "pro");
        QCOMPARE(textOf("total"), "60 matches");
        QVERIFY(waitFor([&] { return scrolled("matches") == place; }));
        QCOMPARE(find("matches")->property("currentIndex").toInt(), 55);
    }

    void theStatisticsKeepTheirBreakdownFiltersAndPlace() {
        for (int deck = 0; deck < 20; ++deck)
            storeMatch(GameId::Ring,
                       {Seating{"human", "", "Mine"}, {"pro", "", "Deck " + std::to_string(deck)}},
                       Result{0, Ending::Concede});
        storeMatch(GameId::Ring, kHumanAgainstPro, Result{0, Ending::Concede});
        storeMatch(GameId::Ring, {Seating{"human", "", "Mine"}, {"pro", "", ""}},
                   Result{1, Ending::Concede});
        open("history");
        click("view:statistics");
        click("slice:Mine");
        click("kindFilter");
        click("outcomeFilter");
        click("facet:" + QString::number(Facet::FoeDeck));
        settle();
        tabTo("slices");
        for (int step = 0; step < 15; ++step)
            press(Qt::Key_Down);
        // The list follows its current row a frame later.
        const auto* row = find("slices")->property("currentItem").value<QQuickItem*>();
        QVERIFY(waitFor([&] {
            return row->mapToItem(find("slices"), {0, row->height()}).y() <=
                   find("slices")->height();
        }));
        const double place = scrolled("slices");
        QCOMPARE_GT(place, 0);

        click("tab:gallery");
        settle();
        click("tab:history");
        settle();
        QCOMPARE(find("facet")->property("value").toInt(), Facet::FoeDeck);
        QCOMPARE(textOf("pick:" + QString::number(Facet::Deck)), "Mine");
        QCOMPARE(textOf("kindFilter"), "Unassisted");
        QCOMPARE(textOf("outcomeFilter"), "Wins");
        QCOMPARE(textOf("total"), "20 matches");
        QCOMPARE(textOf("overallScore"), "100%");
        QVERIFY(waitFor([&] { return scrolled("slices") == place; }));
        QCOMPARE(find("slices")->property("currentIndex").toInt(), 15);
    }

    void aScreenKeepsTheGameThatWasChosenOnIt() {
        open("puzzles", {{"game", Game::Affinage}});
        click("game:ring");
        services().get<Navigation>().open("history");
        settle();
        press(Qt::Key_Escape);
        settle();
        QCOMPARE(find("game")->property("value").toInt(), Game::Ring);
        open("history");
        open("puzzles", {{"game", Game::Affinage}});
        QCOMPARE(find("game")->property("value").toInt(), Game::Affinage);
    }

    void theRulesKeepTheirPage() {
        open("rules", {{"game", Game::Ring}});
        click("chapter:4");
        const double place = scrolled("rulesPage");
        QCOMPARE_GT(place, 0);
        open("home");
        open("rules", {{"game", Game::Ring}});
        QVERIFY(waitFor([&] { return scrolled("rulesPage") == place; }));
    }

    void theGalleryKeepsItsSearch() {
        open("gallery");
        press(Qt::Key_F, Qt::ControlModifier);
        type("mine");
        click("tab:history");
        settle();
        click("tab:gallery");
        settle();
        QCOMPARE(textOf("search"), "mine");
    }
};
RR_TEST_CLASS(ComingBack);

} // namespace
} // namespace rr::app

#include "coming_back_test.moc"
