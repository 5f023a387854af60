#include "app/base/navigation.h"
#include "app/base/user_files.h"
#include "app/shell/digit_keys.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QAccessible>

namespace rr::app {
namespace {

class Gestures : public UiTest {};

TEST_F(Gestures, ADoubleClickDuplicatesADeckOnce) {
    open("builder");
    doubleClick("duplicate");
    settle();
    EXPECT_EQ(storedDecks().size(), 1);
}

TEST_F(Gestures, ADoubleClickLeavesOpenTheSheetThatItOpens) {
    doubleClick("about");
    EXPECT_TRUE(shown("credit"));
}

TEST_F(Gestures, EveryClickCountsOnAPlus) {
    open("workshop");
    const int cost = find("field:cost")->property("value").toInt();
    doubleClick("field:cost:more");
    settle();
    EXPECT_EQ(find("field:cost")->property("value").toInt(), cost + 2);
}

TEST_F(Gestures, AHeldShortcutActsOnce) {
    hold(Qt::Key_M, Qt::ControlModifier);
    EXPECT_EQ(textOf("toast"), "Sound on");
}

TEST_F(Gestures, AHeldEscapeGoesBackOneStep) {
    open("history");
    services().get<Navigation>().showAbout();
    find("credit");
    hold(Qt::Key_Escape);
    EXPECT_FALSE(shown("credit"));
    EXPECT_EQ(services().get<Navigation>().screen(), "history");
}

TEST_F(Gestures, AStepperTellsItsValueAndBounds) {
    open("workshop");
    QQuickItem* stepper = find("field:cost");
    QAccessibleValueInterface* value =
        QAccessible::queryAccessibleInterface(stepper)->valueInterface();
    ASSERT_NE(value, nullptr);
    EXPECT_EQ(value->currentValue().toInt(), stepper->property("value").toInt());
    EXPECT_EQ(value->maximumValue().toInt(), stepper->property("most").toInt());
}

TEST_F(Gestures, TheAboutSheetsParagraphsFollowEachOther) {
    click("about");
    settle();
    const QQuickItem* credit = find("credit");
    EXPECT_GE(find("version")->mapToItem(credit, QPointF{}).y(),
              credit->property("contentHeight").toReal());
}

TEST(TopRow, CountsInEveryLayout) {
    EXPECT_EQ(DigitKeys::digitOf(Qt::Key_Eacute, Qt::NoModifier, 11), 2);
    EXPECT_EQ(DigitKeys::digitOf(Qt::Key_2, Qt::ShiftModifier, 11), 2);
    EXPECT_EQ(DigitKeys::digitOf(Qt::Key_7, Qt::KeypadModifier, 79), 7);
    EXPECT_EQ(DigitKeys::digitOf(Qt::Key_At, Qt::ShiftModifier, 11), 0);
    EXPECT_EQ(DigitKeys::digitOf(Qt::Key_Agrave, Qt::NoModifier, 19), 0);
}

TEST(SavedName, GetsItsSuffixOnce) {
    for (const auto& [typed, saved] : {std::pair{"/a.b/Deck v1.2", "/a.b/Deck v1.2.txt"},
                                       {"/Pâte #1? 5%20", "/Pâte #1? 5%20.txt"},
                                       {"/DECK.TXT", "/DECK.TXT"}}) {
        EXPECT_EQ(
            UserFiles::withSuffixOf(QUrl::fromLocalFile(typed), QUrl::fromLocalFile("/v1.0.txt")),
            QUrl::fromLocalFile(saved));
    }
}

} // namespace
} // namespace rr::app
