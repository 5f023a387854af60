#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/rules/rulebook.h"
#include "tests/app/ui_test.h"

#include <QRegularExpression>

namespace rr::app {
namespace {

class Rules : public UiTest {
protected:
    double scrolled() { return find("rulesPage")->property("contentY").toDouble(); }
};

TEST_F(Rules, ShowEveryCardAndNoMarkupInBothLanguages) {
    const QRegularExpression markup(R"([*|#\n]|\]\(|---)");
    open("rules");
    for (const char* language : {"fr", "en"}) {
        services().get<Settings>().setLanguageChoice(language);
        for (const GameId game : kGames) {
            click("game:" + qt(nameOf(game)));
            EXPECT_EQ(findAll("rule:card").size(), std::ssize(CardSet::builtIn(game)->cards()));
            EXPECT_TRUE(shown("rule:picture"));
            for (const QQuickItem* item : findAll("rule:*")) {
                const QString words = item->property("modelData").value<RulebookBlock>().spoken;
                EXPECT_FALSE(words.isEmpty() || words.contains(markup)) << words.toStdString();
            }
        }
    }
    EXPECT_EQ(textOf("chapter:1"), "Setting up");
    services().get<Settings>().setLanguageChoice("fr");
    EXPECT_EQ(textOf("chapter:1"), "Mise en place");
}

TEST_F(Rules, ScrollByKeyAndByChapter) {
    open("rules", {{"game", Game::Ring}});
    press(Qt::Key_Down);
    EXPECT_GT(scrolled(), 0);
    press(Qt::Key_Right);
    EXPECT_TRUE(find("chapter:1")->property("current").toBool());
    click("chapter:9");
    EXPECT_TRUE(find("chapter:9")->property("current").toBool());
    press(Qt::Key_Home);
    EXPECT_EQ(scrolled(), 0);
}

TEST(RulebookBlocks, JoinWrappedLinesAndKeepTagsAsText) {
    const QList<RulebookBlock> blocks =
        rulebookBlocks("## Go\r\n\r\n1. **Draw** <b>\r\n   one\u00a0!\r\n2. End\r\n",
                       CardSet::builtIn(GameId::Ring), "en");
    ASSERT_EQ(blocks.size(), 3);
    EXPECT_EQ(blocks[0].level, 2);
    EXPECT_EQ(blocks[1].text, "<b>Draw</b> &lt;b&gt; one&nbsp;!");
    EXPECT_EQ(blocks[2].marker, "2.");
}

} // namespace
} // namespace rr::app
