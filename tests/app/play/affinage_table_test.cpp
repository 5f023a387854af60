#include "app/base/settings.h"
#include "tests/app/play/table_test.h"

namespace rr::app {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class AffinageTable : public TableTest {
protected:
    /// The fields of each player. Both have cards to draw.
    void sitWith(const QString& own, const QString& enemy) {
        const QString deck = R"("deck":["siesta","siesta","siesta"])";
        sitAt(QString(R"({"game":"affinage","players":[{%1,%2},{%1,%3}]})").arg(deck, own, enemy));
    }

    static constexpr auto kLoneChief = R"("board":{"C1":{"card":"elder"}})";
};

TEST_F(AffinageTable, PlaysADraggedCardWhereItIsDropped) {
    sitWith(R"("cheese":3,"hand":["thief","fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
    drag(find("card:thief"), find("cell:A1"));
    EXPECT_EQ(textOf("prompt"), "Cheese Thief goes on period 3 only");
    EXPECT_EQ(findAll("litCell").size(), 3);
    EXPECT_THAT(moves(), IsEmpty());

    drag(find("card:fighter"), find("cell:B4"));
    EXPECT_THAT(moves(), ElementsAre("play fighter B4"));
}

TEST_F(AffinageTable, SaysWhyAPlayIsIllegal) {
    sitWith(R"("cheese":1,"hand":["guard","fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
    EXPECT_EQ(textOf("tag:fighter"), "Needs 2 cheese");
    click("card:fighter");
    EXPECT_EQ(textOf("prompt"), "Fighter needs 2 cheese");
    click("card:guard");
    click("cell:C1");
    EXPECT_EQ(textOf("prompt"), "That cell is taken");
    click("cell:xA1");
    EXPECT_EQ(textOf("prompt"), "Guard goes on the other side");
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(AffinageTable, PlaysOnALaneOnAPairAndOnNothing) {
    sitWith(R"("cheese":9,"hand":["wax","barter","pickpocket","guard"],
               "board":{"A1":{"card":"mine"},"C1":{"card":"elder"}})",
            R"("board":{"B2":{"card":"recruit"},"C1":{"card":"elder"}})");
    click("card:barter");
    click("cell:xB2");
    click("cell:A1");
    table.settle();
    click("card:wax");
    click("cell:B4");
    table.settle();
    find("seal");
    drag(find("card:pickpocket"), find("pit"));
    EXPECT_THAT(moves(), ElementsAre("play barter A1 xB2", "play wax B", "play pickpocket"));
}

TEST_F(AffinageTable, ForecastsTheAttackAndThePlayUnderThePointer) {
    sitWith(
        R"("cheese":2,"hand":["fighter"],"board":{"A1":{"card":"recruit"},"C1":{"card":"elder"}})",
        R"("board":{"A1":{"card":"mine"},"B4":{"card":"mine"},"C1":{"card":"elder","defence":1}})");
    EXPECT_THAT(textsOf("fate"), UnorderedElementsAre("1 older", "Holds"));

    click("card:fighter");
    hover(find("cell:B1"));
    EXPECT_THAT(textsOf("fate"), UnorderedElementsAre("1 older", "Falls", "Holds"));
    EXPECT_THAT(textsOf("note"), Contains("Enemy Cheese Mine falls"));
    EXPECT_THAT(moves(), IsEmpty());
}

TEST_F(AffinageTable, ShowsTheTimeFlowAndAChiefInDanger) {
    sitWith(R"("board":{"A5":{"card":"mine"},"B3":{"card":"elder"}})",
            R"("board":{"B1":{"card":"fighter","defence":1},"C1":{"card":"elder"}})");
    EXPECT_EQ(findAll("danger").size(), 1);
    EXPECT_THAT(textsOf("note"), Contains("1 chief in danger"));
    EXPECT_THAT(textsOf("note"), Contains("Next turn: +3 cheese"));
    press(Qt::Key_T);
    EXPECT_THAT(textsOf("fate"), ElementsAre("Falls"));

    click("cell:B3");
    hover(find("cell:A3"));
    EXPECT_FALSE(shown("danger"));
}

TEST_F(AffinageTable, WarnsBeforeATurnEndsWithoutAChief) {
    sitWith(R"("cheese":2,"chiefsPlaced":2,"hand":["elder","guard"])", kLoneChief);
    click("action");
    click("cancel");
    EXPECT_THAT(moves(), IsEmpty());

    click("card:guard");
    click("cell:A1");
    click("confirm");
    table.settle();
    EXPECT_THAT(moves(), ElementsAre("play guard A1")) << "a lost turn is not passed over";
    click("action");
    table.settle();
    EXPECT_EQ(textOf("resultDetail"), "You had no chief left in the cellar.");
}

TEST_F(AffinageTable, UndoesInTheMiddleOfTargeting) {
    sitWith(R"("cheese":2,"hand":["guard","mine"],
               "board":{"A1":{"card":"fighter"},"C1":{"card":"elder"}})",
            R"("board":{"A1":{"card":"mine"},"A2":{"card":"guard"},"A3":{"card":"elder"}})");
    table.playByMouse("play mine B2");
    table.settle();
    click("card:guard");
    click("undo");
    EXPECT_FALSE(shown("litCell"));
    EXPECT_EQ(moves().size(), 1U);

    table.playByMouse("next");
    table.playByMouse("next");
    table.settle();
    EXPECT_EQ(textOf("prompt"), "Choose a target for Fighter (A1)");
    click("cell:xA3");
    EXPECT_EQ(textOf("prompt"), "That chief is guarded");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(textOf("prompt"), "You may move your chiefs");
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(findAll("litCell").size(), 2);
    table.playByMouse("attack xA2");
    EXPECT_FALSE(match().help()->isAssisted());
}

TEST_F(AffinageTable, PassesOverOnlyEmptySteps) {
    sitWith(R"("hand":["fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
    EXPECT_THAT(moves(), ElementsAre("next"));
    EXPECT_EQ(textOf("prompt"), "You may move your chiefs");
    EXPECT_FALSE(match().help()->canUndo());
}

TEST_F(AffinageTable, EnlargesATroopWithItsChanges) {
    sitWith(R"("board":{"B2":{"card":"mine","attack":1,"blocked":2,"traits":["splash"]},
                        "C1":{"card":"elder"}})",
            kLoneChief);
    click("cell:B2", Qt::RightButton);
    EXPECT_EQ(find("closeUp")->property("changes").toStringList(),
              (QStringList{"+1 attack", "Blocked for 2 more turns"}));
    EXPECT_EQ(find("closeUp")->property("extraKeywords").toStringList(),
              (QStringList{"splash", "blocked"}));
    hover(find("pit"));
    EXPECT_FALSE(shown("closeUp"));
}

TEST_F(AffinageTable, EnlargesATroopThatIsPointedAtButNotOneJustPlaced) {
    sitWith(R"("cheese":2,"hand":["guard","mine"],"board":{"C1":{"card":"elder"}})", kLoneChief);
    table.playByMouse("play guard A1");
    table.settle();
    EXPECT_FALSE(waitFor([&] { return shown("closeUp"); }, 1000));
    hover(find("cell:C1"));
    EXPECT_EQ(find("closeUp")->property("card").value<CardData>().cardId(), "elder");
}

TEST_F(AffinageTable, ReachesEveryCardOfAHandOfTwentyInTheSmallestWindow) {
    Launch launch = usualLaunch();
    launch.size = {1024, 640};
    launch.settings["textScale"] = 1.3;
    start(launch);
    sitWith(R"("cheese":9,"hand":["wanderer","deputy","recruit","veteran","guard","fighter","thief",
               "mine","deep-mine","stubborn","wax","whetstone","siesta","splash","longbow","sweep",
               "marksman","pickpocket","rewind","mould"],"board":{"C1":{"card":"deputy"}})",
            kLoneChief);
    const QList<QQuickItem*> cards = findAll("card:*");
    ASSERT_EQ(cards.size(), 20);
    for (QQuickItem* card : cards) {
        click(card);
        EXPECT_EQ("card:" + match().table()->selectedCard(), card->objectName());
        press(Qt::Key_Escape);
    }
}

TEST_F(AffinageTable, SwitchesLanguageInPlace) {
    sitWith(R"("cheese":2,"hand":["guard","mine"],"board":{"C1":{"card":"elder"}})", kLoneChief);
    table.playByMouse("play guard A1");
    table.settle();
    services().get<Settings>().setLanguageChoice("fr");
    settle();
    EXPECT_EQ(textOf("logLine"), "Vous posez Garde en A1");
    EXPECT_THAT(textOf("action"), HasSubstr("fini de jouer"));
}

} // namespace
} // namespace rr::app
