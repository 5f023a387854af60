#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/rules/rulebook.h"
#include "tests/app/ui_test.h"

#include <QRegularExpression>

namespace rr::app {
namespace {

class Rules : public UiTest {
    Q_OBJECT

    double scrolled() { return find("rulesPage")->property("contentY").toDouble(); }

private slots:
    void showEveryCardAndNoMarkupInBothLanguages() {
        const QRegularExpression markup(R"([*|#\n]|\]\(|---)");
        open("rules");
        for (const char* language : {"fr", "en"}) {
            services().get<Settings>().setLanguageChoice(language);
            for (const GameId game : kGames) {
                click("game:" + qt(nameOf(game)));
                QCOMPARE(findAll("rule:card").size(), std::ssize(CardSet::builtIn(game)->cards()));
                QVERIFY(shown("rule:picture"));
                for (const QQuickItem* item : findAll("rule:*")) {
                    const QString words = item->property("modelData").value<RulebookBlock>().spoken;
                    QVERIFY2(!(words.isEmpty() || words.contains(markup)), about(words));
                }
            }
        }
        QCOMPARE(textOf("chapter:1"), "Setting up");
        services().get<Settings>().setLanguageChoice("fr");
        QCOMPARE(textOf("chapter:1"), "Mise en place");
    }

    void endWithTheSecondEditionOfThatGame() {
        open("rules", {{"game", Game::Ring}});
        QString words;
        for (const QQuickItem* item : findAll("rule:*"))
            words += item->property("modelData").value<RulebookBlock>().spoken;
        QCOMPARE(textOf("chapter:10"), "The second edition");
        QVERIFY(words.contains("New in Ring") && words.contains("The redraw"));
        QVERIFY(!words.contains("New in Affinage"));
    }

    void scrollByKeyAndByChapter() {
        open("rules", {{"game", Game::Ring}});
        press(Qt::Key_Down);
        QCOMPARE_GT(scrolled(), 0);
        press(Qt::Key_Right);
        QVERIFY(find("chapter:1")->property("current").toBool());
        click("chapter:9");
        QVERIFY(find("chapter:9")->property("current").toBool());
        press(Qt::Key_Home);
        QCOMPARE(scrolled(), 0);
    }
};
RR_TEST_CLASS(Rules);

class RulebookBlocks : public QObject {
    Q_OBJECT

private slots:
    void joinWrappedLinesAndKeepTagsAsText() {
        const QList<RulebookBlock> blocks =
            rulebookBlocks("## Go\r\n\r\n1. **Draw** <b>\r\n   one\u00a0!\r\n2. End\r\n",
                           CardSet::builtIn(GameId::Ring), "en");
        QCOMPARE(blocks.size(), 3);
        QCOMPARE(blocks[0].level, 2);
        QCOMPARE(blocks[1].text, "<b>Draw</b> &lt;b&gt; one&nbsp;!");
        QCOMPARE(blocks[2].marker, "2.");
    }
};
RR_TEST_CLASS(RulebookBlocks);

} // namespace
} // namespace rr::app

#include "rules_test.moc"
