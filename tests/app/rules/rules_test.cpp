#include "app/base/card_sets.h"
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
        const QRegularExpression markup(R"([*|#`\n]|<!|-->|\]\(|---)");
        open("rules");
        for (const char* language : {"fr", "en"}) {
            services().get<Settings>().setLanguageChoice(language);
            for (const GameId game : kGames) {
                click("game:" + qt(nameOf(game)));
                QCOMPARE(findAll("rule:card").size(),
                         std::ranges::count_if(
                             CardSet::builtIn(game, Edition::Second)->cards(),
                             [](const CardInfo& card) { return card.kind != "power"; }));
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

    void followTheEditionInUse() {
        const auto wordsOfRing = [&] {
            open("rules", {{"game", Game::Ring}});
            std::string words;
            for (const QQuickItem* item : findAll("rule:*"))
                words += item->property("modelData").value<RulebookBlock>().spoken.toStdString();
            return words;
        };
        const std::string second = wordsOfRing();
        services().get<CardSets>().choose(Game::Ring, "");
        const std::string first = wordsOfRing();
        for (const char* added : {"The redraw", "Swarmers", "never interrupts", "stance"}) {
            QVERIFY(contains(second, added));
            QVERIFY2(first.find(added) == std::string::npos, added);
        }
        QVERIFY(contains(first, "with 10† life"));
        QCOMPARE(findAll("rule:card").size(), std::ssize(CardSet::builtIn(GameId::Ring)->cards()));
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
    void keepThePassagesThatHoldForTheSet() {
        const QString page = "<!--if redraw:on-->Redraw.<!--else Keep.-->\n\n<!--if "
                             "leader-->\n\nLead.\n\n<!--end-->";
        const auto blocksOf = [&](Edition edition) {
            return rulebookBlocks(page, CardSet::builtIn(GameId::Ring, edition), "en");
        };
        QCOMPARE(blocksOf(Edition::First).size(), 1);
        QCOMPARE(blocksOf(Edition::First).front().text, "Keep.");
        QCOMPARE(blocksOf(Edition::Second).size(), 2);
        QCOMPARE(blocksOf(Edition::Second).front().text, "Redraw.");
    }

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
