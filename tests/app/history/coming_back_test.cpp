#include "app/base/navigation.h"
#include "app/history/history_terms.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

class ComingBack : public UiTest {
protected:
    double scrolled(const QString& view) {
        return find(view)->property("contentY").toDouble() -
               find(view)->property("originY").toDouble();
    }
};

TEST_F(ComingBack, TheHistoryKeepsItsSearchAndItsPlace) {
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
    ASSERT_EQ(services().get<Navigation>().screen(), "review");
    press(Qt::Key_Escape);
    settle();
    EXPECT_EQ(textOf("searchMatches"), "pro");
    EXPECT_EQ(textOf("total"), "60 matches");
    EXPECT_TRUE(waitFor([&] { return scrolled("matches") == place; }));
    EXPECT_EQ(find("matches")->property("currentIndex").toInt(), 55);
}

TEST_F(ComingBack, TheStatisticsKeepTheirBreakdownFiltersAndPlace) {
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
    ASSERT_TRUE(waitFor([&] {
        return row->mapToItem(find("slices"), {0, row->height()}).y() <= find("slices")->height();
    }));
    const double place = scrolled("slices");
    ASSERT_GT(place, 0);

    click("tab:gallery");
    settle();
    click("tab:history");
    settle();
    EXPECT_EQ(find("facet")->property("value").toInt(), Facet::FoeDeck);
    EXPECT_EQ(textOf("pick:" + QString::number(Facet::Deck)), "Mine");
    EXPECT_EQ(textOf("kindFilter"), "Unassisted");
    EXPECT_EQ(textOf("outcomeFilter"), "Wins");
    EXPECT_EQ(textOf("total"), "20 matches");
    EXPECT_EQ(textOf("overallScore"), "100%");
    EXPECT_TRUE(waitFor([&] { return scrolled("slices") == place; }));
    EXPECT_EQ(find("slices")->property("currentIndex").toInt(), 15);
}

TEST_F(ComingBack, AScreenKeepsTheGameThatWasChosenOnIt) {
    open("puzzles", {{"game", Game::Affinage}});
    click("game:ring");
    services().get<Navigation>().open("history");
    settle();
    press(Qt::Key_Escape);
    settle();
    EXPECT_EQ(find("game")->property("value").toInt(), Game::Ring);
    open("history");
    open("puzzles", {{"game", Game::Affinage}});
    EXPECT_EQ(find("game")->property("value").toInt(), Game::Affinage);
}

TEST_F(ComingBack, TheRulesKeepTheirPage) {
    open("rules", {{"game", Game::Ring}});
    click("chapter:4");
    const double place = scrolled("rulesPage");
    ASSERT_GT(place, 0);
    open("home");
    open("rules", {{"game", Game::Ring}});
    EXPECT_TRUE(waitFor([&] { return scrolled("rulesPage") == place; }));
}

TEST_F(ComingBack, TheGalleryKeepsItsSearch) {
    open("gallery");
    press(Qt::Key_F, Qt::ControlModifier);
    type("mine");
    click("tab:history");
    settle();
    click("tab:gallery");
    settle();
    EXPECT_EQ(textOf("search"), "mine");
}

} // namespace
} // namespace rr::app
