#include "app/base/navigation.h"
#include "app/base/user_files.h"
#include "app/shell/digit_keys.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QAccessible>

namespace rr::app {
namespace {

class Gestures : public FirstEditionTest {
    Q_OBJECT

private slots:
    void aDoubleClickDuplicatesADeckOnce() {
        open("builder");
        doubleClick("duplicate");
        settle();
        QCOMPARE(storedDecks().size(), 1);
    }

    void aDoubleClickLeavesOpenTheSheetThatItOpens() {
        doubleClick("about");
        QVERIFY(shown("credit"));
    }

    void everyClickCountsOnAPlus() {
        open("workshop");
        const int cost = find("field:cost")->property("value").toInt();
        doubleClick("field:cost:more");
        settle();
        QCOMPARE(find("field:cost")->property("value").toInt(), cost + 2);
    }

    void aHeldShortcutActsOnce() {
        hold(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(textOf("toast"), "Sound on");
    }

    void aHeldEscapeGoesBackOneStep() {
        open("history");
        services().get<Navigation>().showAbout();
        find("credit");
        hold(Qt::Key_Escape);
        QVERIFY(!shown("credit"));
        QCOMPARE(services().get<Navigation>().screen(), "history");
    }

    void aStepperTellsItsValueAndBounds() {
        open("workshop");
        QQuickItem* stepper = find("field:cost");
        QAccessibleValueInterface* value =
            QAccessible::queryAccessibleInterface(stepper)->valueInterface();
        QCOMPARE_NE(value, nullptr);
        QCOMPARE(value->currentValue().toInt(), stepper->property("value").toInt());
        QCOMPARE(value->maximumValue().toInt(), stepper->property("most").toInt());
    }

    void aScreenReaderPressesNothingBehindASheet() {
        const auto pressByReader = [this](QQuickItem* button) {
            QAccessible::queryAccessibleInterface(button)->actionInterface()->doAction(
                QAccessibleActionInterface::pressAction());
            QCoreApplication::processEvents();
            settle();
        };
        open("builder");
        QQuickItem* duplicate = find("duplicate");
        services().get<Navigation>().showAbout();
        find("credit");
        pressByReader(duplicate);
        QCOMPARE(storedDecks().size(), 0);
        pressByReader(find("closeSheet"));
        pressByReader(duplicate);
        QCOMPARE(storedDecks().size(), 1);
    }

    void theAboutSheetsParagraphsFollowEachOther() {
        click("about");
        settle();
        const QQuickItem* credit = find("credit");
        QCOMPARE_GE(find("version")->mapToItem(credit, QPointF{}).y(),
                    credit->property("contentHeight").toReal());
    }
};
RR_TEST_CLASS(Gestures);

class TopRow : public QObject {
    Q_OBJECT

private slots:
    void countsInEveryLayout() {
        QCOMPARE(DigitKeys::digitOf(Qt::Key_Eacute, Qt::NoModifier, 11), 2);
        QCOMPARE(DigitKeys::digitOf(Qt::Key_2, Qt::ShiftModifier, 11), 2);
        QCOMPARE(DigitKeys::digitOf(Qt::Key_7, Qt::KeypadModifier, 79), 7);
        QCOMPARE(DigitKeys::digitOf(Qt::Key_At, Qt::ShiftModifier, 11), 0);
        QCOMPARE(DigitKeys::digitOf(Qt::Key_Agrave, Qt::NoModifier, 19), 0);
    }
};
RR_TEST_CLASS(TopRow);

class SavedName : public QObject {
    Q_OBJECT

private slots:
    void getsItsSuffixOnce() {
        for (const auto& [typed, saved] : {std::pair{"/a.b/Deck v1.2", "/a.b/Deck v1.2.txt"},
                                           {"/Pâte #1? 5%20", "/Pâte #1? 5%20.txt"},
                                           {"/DECK.TXT", "/DECK.TXT"}}) {
            QCOMPARE(UserFiles::withSuffixOf(QUrl::fromLocalFile(typed),
                                             QUrl::fromLocalFile("/v1.0.txt")),
                     QUrl::fromLocalFile(saved));
        }
    }
};
RR_TEST_CLASS(SavedName);

} // namespace
} // namespace rr::app

#include "gestures_test.moc"
