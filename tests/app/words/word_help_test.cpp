#include "app/base/settings.h"
#include "app/words/lexicon.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

class WordsOnScreen : public TableTest {
    Q_OBJECT

    void sit() {
        sitAt(R"({"game":"affinage","players":[
            {"cheese":1,"hand":["guard","wanderer"],"deck":["mine"],"board":{"C1":{"card":"elder"}}},
            {"deck":["mine"],"board":{"A1":{"card":"elder"}}}]})");
    }

    /// `share` of the way along the words, which are on one line and start at the left.
    void pointInto(const QQuickItem* text, double share) {
        const double x = text->property("leftPadding").toDouble() +
                         share * text->property("contentWidth").toDouble();
        QTest::mouseMove(window(), text->mapToScene({x, text->height() / 2}).toPoint());
    }

private slots:
    void findsTheLongestNameAndOnlyWholeWords() {
        const Lexicon lexicon(CardSet::builtIn(GameId::Affinage), true);
        QStringList keys;
        for (const auto& mention :
             lexicon.mentionsIn("A Cheese Mine spits cheese; Lanes, not planes."))
            keys << mention.explanation.key;
        QCOMPARE(keys, (QStringList{"named:mine", "word:cheese", "word:lane"}));
    }

    void explainsAWordInASentenceAndNotItsNeighbours() {
        sit();
        const QQuickItem* note = findAll("note").constLast();
        QCOMPARE(note->property("text").toString(), "Next turn: +2 cheese");
        pointInto(note, 0.9);
        QCOMPARE(textOf("meaning"), "Cheese");
        pointInto(note, 0.1);
        QVERIFY(!waitFor([&] { return shown("meaning"); }, 800));
    }

    void explainsACardNamedInTheLog() {
        sit();
        table.playByMouse("play guard A1");
        table.settle();
        settle();
        const QQuickItem* words = find("logLine")->childItems().constLast();
        QCOMPARE(words->property("text").toString(), "You place Guard on A1");
        pointInto(words, 0.58);
        QCOMPARE(textOf("meaning"), "Guard");
    }

    void explainsTheBoardWithADiagramInEitherLanguage() {
        sit();
        services().get<Settings>().setLanguageChoice("fr");
        hover(find("periods"));
        QCOMPARE(textOf("meaning"), "Âge");
        QVERIFY(shown("diagram"));
    }

    void listsWhatIsInSightForTheKeyboard() {
        sit();
        press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(find("wordList")->hasActiveFocus());
        QStringList met;
        for (int row = 0; row < find("wordList")->property("count").toInt(); ++row) {
            met << QString::fromStdString(textOf("listedMeaning"));
            press(Qt::Key_Down);
        }
        for (const QString title : {"Line", "Period", "Pit", "Guard", "Elder Chief"})
            QVERIFY2(met.contains(title), about(title));
    }
};
RR_TEST_CLASS(WordsOnScreen);

} // namespace
} // namespace rr::app

#include "word_help_test.moc"
