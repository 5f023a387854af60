#include "app/base/qt_text.h"
#include "app/lab/deck_lab.h"
#include "app/review/match_review.h"
#include "app/workshop/balance_study.h"
#include "tests/app/driver/table_driver.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QAccessible>
#include <QDir>

namespace rr::app {
namespace {

struct Viewing {
    const char* name;
    const char* language;
    double textScale;
    QSize size;
};

void PrintTo(const Viewing& viewing, std::ostream* out) {
    *out << viewing.name;
}

/// Goes round every screen and sheet, and checks what can be checked without eyes. For the rest,
/// set RINDRING_SNAPSHOTS to a folder, and it saves a picture of each.
class Layouts : public UiTest, public testing::WithParamInterface<Viewing> {
protected:
    void SetUp() override {
        restart();
        const std::string longName = "<b>A very long name</b>, with “quotes” & more besides";
        storeDeck({GameId::Affinage, longName, {{"recruit", 9}, {"gone", 1}}});
        storeDeck({GameId::Affinage, "Young and Hungry", standardCards(GameId::Affinage)});
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{0, Ending::NoChief}, true);
        storeMatch(GameId::Affinage, kHumanAgainstPro, Result{1, Ending::Concede});
        storeMatch(GameId::Ring,
                   {Seating{"human", "Marie-Antoinette", longName}, {"human", "Léo", "B"}},
                   Result{0, Ending::Knockout});
        storeMatch(GameId::Ring, kHumanAgainstPro);

        Launch launch = usualLaunch();
        launch.settings["language"] = GetParam().language;
        launch.settings["textScale"] = GetParam().textScale;
        launch.size = GetParam().size;
        start(launch);
    }

    void inspect(const QString& name) {
        SCOPED_TRACE(name.toStdString());
        settle();
        if (const QString folder = qEnvironmentVariable("RINDRING_SNAPSHOTS"); !folder.isEmpty())
            snapshot(QDir(folder).filePath(name + '-' + GetParam().name + ".png"));
        checkTexts(window()->contentItem());
        checkTabStops();
    }

    void inspectAndClose(const QString& name) {
        find("closeSheet");
        inspect(name);
        click("closeSheet");
    }

private:
    static QRectF inScene(const QQuickItem* item) {
        return item->mapRectToScene({{}, item->size()});
    }

    [[nodiscard]] bool isInWindow(const QQuickItem* item) const {
        return QRectF({}, window()->size()).adjusted(-1, -1, 1, 1).contains(inScene(item));
    }

    void checkTexts(const QQuickItem* item, bool scrolls = false) {
        if (!item->isVisible())
            return;
        const QString text = item->property("text").toString();
        if (item->inherits("QQuickText") && !text.isEmpty()) {
            SCOPED_TRACE(text.toStdString());
            EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText);
            EXPECT_TRUE(scrolls || isInWindow(item));
            EXPECT_LE(item->property("contentWidth").toReal(), item->width() + 2);
            // Only what the user wrote may be cut short.
            EXPECT_TRUE(!item->property("truncated").toBool() || text.contains("<b>") ||
                        text.contains("Marie"));
        }
        for (const QQuickItem* child : item->childItems())
            checkTexts(child, scrolls || item->inherits("QQuickFlickable"));
    }

    static bool hasFocusRing(const QQuickItem* item) {
        const QByteArray type = item->metaObject()->className();
        return item->isVisible() && (type.startsWith("FocusRing") ||
                                     std::ranges::any_of(item->childItems(), hasFocusRing));
    }

    void checkTabStops() {
        constexpr int kMostStops = 80;
        QSet<QQuickItem*> met;
        for (int stop = 0; stop < kMostStops; ++stop) {
            press(Qt::Key_Tab);
            QQuickItem* item = window()->activeFocusItem();
            ASSERT_NE(item, nullptr);
            if (met.contains(item)) {
                EXPECT_GE(met.size(), shown("closeSheet") ? 1 : 7);
                return;
            }
            met << item;
            SCOPED_TRACE(item->metaObject()->className() +
                         (' ' + item->objectName().toStdString()));
            QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
            EXPECT_TRUE(accessible != nullptr && !accessible->text(QAccessible::Name).isEmpty());
            EXPECT_TRUE(hasFocusRing(window()->contentItem()));
            EXPECT_TRUE(item->inherits("QQuickTextEdit") || isInWindow(item));
        }
        ADD_FAILURE() << "Tab never comes round";
    }
};

TEST_P(Layouts, FitAndWorkByKeyboard) {
    inspect("home");
    click("settings");
    click("yourData");
    inspectAndClose("data");
    inspectAndClose("settings");
    click("about");
    inspectAndClose("about");

    open("builder");
    tabTo("library");
    press(Qt::Key_Left);
    inspect("builder");
    click("testDeck");
    ASSERT_TRUE(waitFor([&] { return shown("testScore"); }));
    window()->findChild<DeckLab*>()->job()->cancel();
    inspect("builder-lab");
    click("labDetails");
    inspectAndClose("lab");
    click("bench:draws");
    inspect("builder-draws");
    click("allOdds");
    inspectAndClose("odds");
    click("bench:notes");
    inspect("builder-notes");
    click("versions");
    inspectAndClose("versions");
    click("bench:decks");
    tabTo("library");
    press(Qt::Key_Left);
    inspect("builder-illegal");
    press(Qt::Key_F1);
    inspectAndClose("shortcuts");
    click("share");
    inspectAndClose("export");
    click("import");
    type("3 Jabb");
    find("importProblems");
    inspectAndClose("import");
    click("delete");
    inspect("deleted");
    click("game:ring");
    click("bench:draws");
    inspect("builder-ring");

    open("gallery");
    inspect("gallery-ring");
    click("game:affinage");
    tabTo("cards");
    press(Qt::Key_End);
    inspect("gallery");
    click("cardPage");
    inspectAndClose("card");
    click("searchHelp");
    inspectAndClose("search-help");
    click("view:list");
    click("search");
    type("cost<4 kind:dragon");
    find("queryHint");
    inspect("gallery-list");

    open("setup");
    inspect("setup");
    click("game:ring");
    click("opponent:human");
    inspect("setup-two");

    open("history");
    inspect("history");
}

TEST_P(Layouts, OfLearningFitAndWorkByKeyboard) {
    open("history");
    click("view:statistics");
    inspect("statistics");
    open("learn");
    inspect("learn");
    for (const GameId game : kGames) {
        const QString name = qt(nameOf(game));
        open("ladder", {{"game", Game::withKey(name)}});
        inspect("ladder-" + name);
        open("puzzles", {{"game", Game::withKey(name)}});
        inspect("puzzles-" + name);
        click("puzzle:*");
        inspect("puzzle-" + name);
        open("review", {{"matchId", storeOpening(game, 30)}});
        ASSERT_TRUE(
            waitFor([&] { return !window()->findChild<MatchReview*>()->job()->running(); }));
        press(Qt::Key_N);
        inspect("review-" + name);
    }
    open("retry", {{"matchId", storeMissedKnockout()}});
    inspect("retry");
}

TEST_P(Layouts, OfTheTablesFitAndWorkByKeyboard) {
    for (const GameId game : kGames) {
        const QString name = qt(nameOf(game));
        storeMatch(game, kHumanAgainstPro);
        open("learn");
        open("home");
        click("resume:" + name);
        settle();
        TableDriver(*this).settle();
        inspect("table-" + name);
    }
}

TEST_P(Layouts, OfTheWorkshopFitAndWorkByKeyboard) {
    for (const GameId game : kGames) {
        const QString name = qt(nameOf(game));
        open("workshop");
        click("game:" + name);
        click("part:cards");
        click("field:cost:more");
        inspect("workshop-cards-" + name);
        click("part:balance");
        window()->findChild<BalanceStudy*>()->run("greedy", 40);
        find("firstSeat1");
        for (const QString part : {"balance", "rules", "sandbox", "training", "print"}) {
            click("part:" + part);
            inspect("workshop-" + part + '-' + name);
        }
    }
    open("gallery");
    click("cardSet");
    inspectAndClose("card-sets");
}

INSTANTIATE_TEST_SUITE_P(, Layouts,
                         testing::Values(Viewing{"usual", "en", 1, {1366, 768}},
                                         Viewing{"french", "fr", 1, {1366, 768}},
                                         Viewing{"small", "fr", 1.3, {1024, 640}},
                                         Viewing{"largest", "fr", 1.3, {1920, 1080}},
                                         Viewing{"ultra", "fr", 1.15, {3840, 2160}}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace rr::app
