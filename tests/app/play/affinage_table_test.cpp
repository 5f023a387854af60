#include "app/base/navigation.h"
#include "app/base/settings.h"
#include "tests/app/play/table_test.h"

#include <QAccessible>
#include <QSignalSpy>

namespace rr::app {
namespace {

class AffinageTable : public TableTest {
    Q_OBJECT

    /// The fields of each player. Both have cards to draw.
    void sitWith(const QString& own, const QString& enemy) {
        const QString deck = R"("deck":["siesta","siesta","siesta"])";
        sitAt(QString(R"({"game":"affinage","players":[{%1,%2},{%1,%3}]})").arg(deck, own, enemy));
    }

    static constexpr auto kLoneChief = R"("board":{"C1":{"card":"elder"}})";

private slots:
    void aScreenReaderPlaysNoCardBehindASheet() {
        sitWith(R"("cheese":3,"hand":["fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
        const auto playByReader = [this] {
            for (const char* name : {"card:fighter", "cell:A1"}) {
                QAccessible::queryAccessibleInterface(find(name))
                    ->actionInterface()
                    ->doAction(QAccessibleActionInterface::pressAction());
                settle();
            }
        };
        services().get<Navigation>().showAbout();
        find("credit");
        playByReader();
        QVERIFY(moves().empty());
        click("closeSheet");
        settle();
        playByReader();
        QCOMPARE(moves(), Strings{"play fighter A1"});
    }

    void playsADraggedCardWhereItIsDropped() {
        sitWith(R"("cheese":3,"hand":["thief","fighter"],"board":{"C1":{"card":"elder"}})",
                kLoneChief);
        drag(find("card:thief"), find("cell:A1"));
        QCOMPARE(textOf("prompt"), "Cheese Thief goes on period 3 only");
        QCOMPARE(findAll("litCell").size(), 3);
        QCOMPARE(moves(), Strings{});

        drag(find("card:fighter"), find("cell:B4"));
        QCOMPARE(moves(), Strings{"play fighter B4"});
    }

    void saysWhyAPlayIsIllegal() {
        sitWith(R"("cheese":1,"hand":["guard","fighter"],"board":{"C1":{"card":"elder"}})",
                kLoneChief);
        QCOMPARE(textOf("tag:fighter"), "Needs 2 cheese");
        click("card:fighter");
        QCOMPARE(textOf("prompt"), "Fighter costs 2 cheese");
        click("card:guard");
        click("cell:C1");
        QCOMPARE(textOf("prompt"), "That cell is taken");
        click("cell:xA1");
        QCOMPARE(textOf("prompt"), "Guard goes on the other side");
        QCOMPARE(moves(), Strings{});
    }

    void playsOnALaneOnAPairAndOnNothing() {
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
        QCOMPARE(moves(), (Strings{"play barter A1 xB2", "play wax B", "play pickpocket"}));
    }

    void forecastsTheAttackAndThePlayUnderThePointer() {
        sitWith(
            R"("cheese":2,"hand":["fighter"],"board":{"A1":{"card":"recruit"},"C1":{"card":"elder"}})",
            R"("board":{"A1":{"card":"mine"},"B4":{"card":"mine"},"C1":{"card":"elder","defence":1}})");
        QCOMPARE(sorted(textsOf("fate")), (Strings{"Ages by 1", "Holds"}));

        click("card:fighter");
        hover(find("cell:B1"));
        QCOMPARE(sorted(textsOf("fate")), (Strings{"Ages by 1", "Falls", "Holds"}));
        QVERIFY(includes(textsOf("note"), "Enemy Cheese Mine falls"));
        QCOMPARE(moves(), Strings{});
    }

    void showsTheTimeFlowAndAChiefInDanger() {
        sitWith(R"("board":{"A5":{"card":"mine"},"B3":{"card":"elder"}})",
                R"("board":{"B1":{"card":"fighter","defence":1},"C1":{"card":"elder"}})");
        QCOMPARE(findAll("danger").size(), 1);
        QVERIFY(includes(textsOf("note"), "1 chief in danger"));
        QVERIFY(includes(textsOf("note"), "Next turn: +3 cheese"));
        press(Qt::Key_T);
        QCOMPARE(textsOf("fate"), Strings{"Falls"});

        click("cell:B3");
        hover(find("cell:A3"));
        QVERIFY(!shown("danger"));
    }

    void warnsBeforeATurnEndsWithoutAChief() {
        sitWith(R"("cheese":2,"chiefsPlaced":2,"hand":["elder","guard"])", kLoneChief);
        click("action");
        click("cancel");
        QCOMPARE(moves(), Strings{});

        click("card:guard");
        click("cell:A1");
        click("confirm");
        table.settle();
        QCOMPARE(moves(), Strings{"play guard A1"}); // A lost turn is not passed over.
        click("action");
        table.settle();
        QCOMPARE(textOf("resultDetail"), "You had no chief left in the cellar.");
    }

    void undoesInTheMiddleOfTargeting() {
        sitWith(R"("cheese":2,"hand":["guard","mine"],
               "board":{"A1":{"card":"fighter"},"C1":{"card":"elder"}})",
                R"("board":{"A1":{"card":"mine"},"A2":{"card":"guard"},"A3":{"card":"elder"}})");
        table.playByMouse("play mine B2");
        table.settle();
        click("card:guard");
        click("undo");
        QVERIFY(!shown("litCell"));
        QCOMPARE(moves().size(), 1U);

        table.playByMouse("next; next");
        table.settle();
        QCOMPARE(textOf("prompt"), "Choose a target for Fighter (A1)");
        click("cell:xA3");
        QCOMPARE(textOf("prompt"), "That chief is guarded");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(moves(), Strings{"play mine B2"}); // One press is one undo.
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(findAll("litCell").size(), 2);
        table.playByMouse("attack xA2");
        QVERIFY(!match().help()->isAssisted());
    }

    void endsATurnWithOnePressWhateverIsLeftToDo_data() {
        QTest::addColumn<QString>("own");
        QTest::newRow("a card to play")
            << R"("cheese":2,"hand":["fighter"],)" + QString(kLoneChief);
        QTest::newRow("a chief to move") << R"("hand":["fighter"],)" + QString(kLoneChief);
        QTest::newRow("nothing")
            << R"("board":{"A1":{"card":"guard"},"B1":{"card":"guard"},"C1":{"card":"elder"}})";
    }

    void endsATurnWithOnePressWhateverIsLeftToDo() {
        QFETCH(QString, own);
        sitWith(own, kLoneChief);
        QCOMPARE(moves(), Strings{});
        QCOMPARE(textOf("action"), "End turn");
        click("action");
        QVERIFY(waitFor([&] { return moves().size() >= 2; }));
        QCOMPARE(Strings(moves().begin(), moves().begin() + 2), (Strings{"next", "next"}));
    }

    void aSparePressSkipsNothing() {
        services().get<Settings>().setSpeed(0.5);
        sitWith(kLoneChief, kLoneChief);
        press(Qt::Key_Space);
        QVERIFY(waitFor([&] { return moves().size() == 2; }));
        const QSignalSpy skips(&match(), &MatchController::jumped);
        press(Qt::Key_Space);
        click("action");
        QCOMPARE(skips.size(), 0);
        press(Qt::Key_Return);
        QCOMPARE(skips.size(), 1);
    }

    void dragsAChiefAndAsksOnlyIfACardWouldBeGivenUp() {
        sitWith(R"("hand":["fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
        drag(find("cell:C1"), find("cell:A1"));
        table.settle();
        QCOMPARE(moves(), (Strings{"next", "move C1 A1"}));

        sitWith(R"("cheese":2,"hand":["fighter"],"board":{"C1":{"card":"elder"}})", kLoneChief);
        drag(find("cell:C1"), find("cell:B1"));
        click("stopAsking");
        click("cancel");
        QCOMPARE(moves(), Strings{});
        drag(find("cell:C1"), find("cell:A1"));
        table.settle();
        QCOMPARE(moves(), (Strings{"next", "move C1 A1"}));
        click("undo");
        QCOMPARE(moves(), Strings{});
    }

    void forecastsWhatTheEnemysTroopsCanDo() {
        sitWith(R"("chiefsPlaced":1,"hand":["wanderer"],
               "board":{"A5":{"card":"deep-mine"},"B4":{"card":"mine"},"C1":{"card":"elder"}})",
                R"("board":{"A1":{"card":"veteran"},"B1":{"card":"veteran"},
                        "C1":{"card":"elder","attack":0}})");
        QCOMPARE(sorted(textsOf("threat")), (Strings{"May age by 1", "May fall"}));
        QCOMPARE(findAll("threatens").size(), 2);
        QVERIFY(includes(textsOf("note"), "They can take 1 of your troops"));
        QVERIFY(includes(textsOf("note"), "Then 1 of your troops may die of old age"));
        QVERIFY(includes(textsOf("note"), "Next turn: +3 cheese"));
        QCOMPARE(textOf("reserve:me"), "1 in reserve");
        QCOMPARE(textOf("reserve:foe"), "no reserve");
    }

    void showsWhatTheOpponentDidAndShowsItAgain() {
        sitWith(R"("board":{"A5":{"card":"mine"},"B1":{"card":"mine"},"C1":{"card":"elder"}})",
                R"("board":{"A1":{"card":"veteran"},"B1":{"card":"veteran"},
                        "C1":{"card":"elder","attack":0}})");
        QVERIFY(!match().canWatchAgain());
        table.playByMouse("next; next");
        settle();
        QCOMPARE(textsOf("fallen"), Strings{"Your Cheese Mine (A5) falls into the pit"});
        QVERIFY(shown("trace:attack"));
        QVERIFY(includes(textsOf("logLine"), "Turn 1 · Novice"));
        QVERIFY(includes(textsOf("logLine"),
                         "Enemy Veteran hits your Cheese Mine (A5), who ages by 1"));

        const Strings played = moves();
        const int lines = match().log()->rowCount();
        const QSignalSpy cues(&match(), &MatchController::happened);
        services().get<Settings>().setSpeed(3);
        press(Qt::Key_R);
        QCOMPARE(findAll("troop:mine").size(), 2);
        QVERIFY(waitFor([&] { return !match().isWatchingAgain(); }));
        QVERIFY(std::ranges::any_of(cues, [](const QVariantList& cue) {
            return cue[0].value<Cue>().type == MatchEvent::Fell;
        }));
        QCOMPARE(findAll("troop:mine").size(), 1);
        QCOMPARE(moves(), played);
        QCOMPARE(match().log()->rowCount(), lines);
        QVERIFY(match().table()->isDeciding());
    }

    void theLastChiefsFallEndsTheMatchWithNothingMoreToWatch() {
        services().get<Settings>().setSpeed(3);
        sitWith(
            R"("board":{"A1":{"card":"fighter"},"B1":{"card":"recruit"},"C1":{"card":"elder"}})",
            R"("cheese":9,"chiefsPlaced":2,"hand":["fighter","guard"],
               "board":{"A4":{"card":"elder"},"B1":{"card":"fighter"},"B3":{"card":"mine"}})");
        QCOMPARE(textsOf("note"), Strings{"You would win"});
        QList<MatchEvent::Type> seen;
        const QObject listener;
        connect(&match(), &MatchController::happened, &listener,
                [&](const Cue& cue) { seen << cue.type; });
        click("action");
        QCOMPARE(textOf("lastChief"), "The last chief falls!");
        QVERIFY(waitFor([&] { return match().isFinished(); }));
        QCOMPARE(seen.sliced(seen.size() - 2), (QList{MatchEvent::Fell, MatchEvent::MatchEnded}));
        QVERIFY(std::ranges::none_of(
            moves(), [](const std::string& move) { return move.starts_with("play"); }));
    }

    void enlargesACardClearOfItsTargetsAndThePrompt() {
        sitWith(R"("cheese":3,"hand":["fighter","mould"],
               "board":{"A1":{"card":"mine"},"B4":{"card":"mine"},"C1":{"card":"elder"}})",
                R"("board":{"A3":{"card":"mine"},"C1":{"card":"elder"}})");
        const auto areaOf = [](const QQuickItem* item) {
            return item->mapRectToScene({{}, item->size()});
        };
        for (const auto& [card, target] :
             {std::pair{"card:fighter", "cell:C5"}, std::pair{"card:mould", "cell:B4"}}) {
            click(card, Qt::RightButton);
            settle();
            QCOMPARE(findAll("closeUp").size(), 1);
            QVERIFY(!areaOf(find("closeUp")).intersects(areaOf(find(target))));
        }
    }

    void enlargesATroopWithItsChanges() {
        sitWith(R"("board":{"B2":{"card":"mine","attack":1,"blocked":2,"traits":["splash"]},
                        "C1":{"card":"elder"}})",
                kLoneChief);
        click("cell:B2", Qt::RightButton);
        QCOMPARE(find("closeUp")->property("changes").toStringList(),
                 (QStringList{"+1 attack", "Blocked for 2 more turns"}));
        QCOMPARE(find("closeUp")->property("extraKeywords").toStringList(),
                 (QStringList{"splash", "blocked"}));
        hover(find("pit"));
        QVERIFY(!shown("closeUp"));
    }

    void enlargesATroopThatIsPointedAtButNotOneJustPlaced() {
        sitWith(R"("cheese":2,"hand":["guard","mine"],"board":{"C1":{"card":"elder"}})",
                kLoneChief);
        table.playByMouse("play guard A1");
        table.settle();
        QVERIFY(!waitFor([&] { return shown("closeUp"); }, 1000));
        hover(find("cell:C1"));
        QCOMPARE(find("closeUp")->property("card").value<CardData>().cardId(), "elder");
    }

    void reachesEveryCardOfAHandOfTwentyInTheSmallestWindow() {
        Launch launch = usualLaunch();
        launch.size = {1024, 640};
        launch.settings["textScale"] = 1.3;
        start(launch);
        sitWith(
            R"("cheese":9,"hand":["wanderer","deputy","recruit","veteran","guard","fighter","thief",
               "mine","deep-mine","stubborn","wax","whetstone","siesta","splash","longbow","sweep",
               "marksman","pickpocket","rewind","mould"],"board":{"C1":{"card":"deputy"}})",
            kLoneChief);
        const QList<QQuickItem*> cards = findAll("card:*");
        QCOMPARE(cards.size(), 20);
        QCOMPARE(findAll("handFigures").size(), 19); // The last is covered by none.
        for (QQuickItem* card : cards) {
            click(card);
            QCOMPARE("card:" + match().table()->selectedCard(), card->objectName());
            press(Qt::Key_Escape);
        }
    }

    void switchesLanguageInPlace() {
        sitWith(R"("cheese":2,"hand":["guard","mine"],"board":{"C1":{"card":"elder"}})",
                kLoneChief);
        table.playByMouse("play guard A1");
        table.settle();
        services().get<Settings>().setLanguageChoice("fr");
        settle();
        QCOMPARE(textOf("logLine"), "Vous posez Garde en A1");
        QVERIFY(contains(textOf("action"), "Fin du tour"));
    }
};
RR_TEST_CLASS(AffinageTable);

} // namespace
} // namespace rr::app

#include "affinage_table_test.moc"
