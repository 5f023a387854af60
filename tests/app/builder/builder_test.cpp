#include "tests/app/builder/builder_test.h"
#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/builder/deck_outline.h"
#include "app/decks/deck_facts.h"

namespace rr::app {
namespace {

class Builder : public BuilderTest {
    Q_OBJECT

private slots:
    void init() override {
        UiTest::init();
        openRingsBuilder();
    }

    void worksByKeyboardAlone() {
        press(Qt::Key_N, Qt::ControlModifier);
        type("Keys");
        press(Qt::Key_Return);
        press(Qt::Key_F, Qt::ControlModifier);
        type("haymaker");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        press(Qt::Key_Plus);
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(shown("peek"));
        press(Qt::Key_Escape);
        QVERIFY(!shown("peek"));
        tabTo("deckList");
        press(Qt::Key_Minus);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(onlyDeck(), (Deck{GameId::Ring, "Keys", {{"haymaker", 1}}}));
    }

    void saysWhyADeckIsNotLegal() {
        newDeck("Thin");
        for (int copy = 0; copy < 3; ++copy)
            click("more:slip");
        QCOMPARE(textOf("held:slip"), "2 of 2");
        QCOMPARE(textOf("toast"), "Slip: no more than 2 in a deck.");
        QCOMPARE(textOf("reasons"), "Add at least 28 more cards.");
        QCOMPARE(find("bar:0")->property("row").value<DeckCost>().count, 2);
        click("card:slip", Qt::RightButton);
        QCOMPARE(textOf("verdict"), "Not legal: 1 card (30 to 40)");
    }

    void undoAndRedoRestoreOrderAndTotals() {
        newDeck("Undo");
        for (const char* card : {"card:jab", "card:slip", "card:block"})
            click(card);
        click("less:slip");
        press(Qt::Key_Z, Qt::ControlModifier);
        settle();
        QCOMPARE_LT(find("row:slip")->y(), find("row:jab")->y());
        QVERIFY(contains(textOf("verdict"), "3 cards"));
        click("undo");
        click("redo");
        click("redo");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"block", 1}, {"jab", 1}}));
    }

    void cardsAreDraggedInAndOut() {
        newDeck("Drag");
        drag(find("card:jab"), find("deckList"));
        drag(find("card:jab"), find("deckList"));
        drag(find("card:slip"), find("card:jab"));
        QCOMPARE(textOf("verdict"), "Not legal: 2 cards (30 to 40)");
        drag(find("row:jab"), find("cards"));
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 1}}));
    }

    void tagsAndNotesAreKeptAsTextAndFindTheDeck() {
        newDeck("Labelled");
        click("bench:notes");
        click("deckTags");
        type("<b>fast</b>,  Été 🥊 ;; <b>fast</b>");
        click("deckNotesText");
        type("=1+1 'quoted'");
        reopen();
        QCOMPARE(storedDecks().at(0).labels,
                 (db::DeckLabels{{"<b>fast</b>", "Été 🥊"}, "=1+1 'quoted'"}));
        click("openDeck");
        click("deckFilter");
        type("ETE");
        QCOMPARE(find("pickerDecks")->property("count").toInt(), 1);
        click("closeSheet");
        click("duplicate");
        QCOMPARE(storedDecks().at(1).labels, storedDecks().at(0).labels);
        click("bench:notes");
        QCOMPARE(textOf("deckNotes"), "=1+1 'quoted'");
    }

    void theDecksRowsAreSortedGroupedAndRightClicked() {
        openStored({{"jab", 1}, {"slip", 2}, {"hook", 3}});
        QCOMPARE(rowKeys(), (QStringList{"slip", "jab", "hook"}));
        click("arrange");
        click("arrange:ByCopies");
        QCOMPARE(rowKeys(), (QStringList{"hook", "slip", "jab"}));
        click("arrange");
        click("arrange:InKinds");
        QCOMPARE(rowKeys(), (QStringList{"hook", "jab", "slip"}));
        QCOMPARE(find("row:hook")->property("row").value<DeckCard>().heading, "Attacks · 4");
        click("row:jab", Qt::RightButton);
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"slip", 2}, {"hook", 3}}));
    }

    void theMaybeboardAndTheLocksAreKeptApartFromTheDeck() {
        openStored({{"jab", 3}, {"hook", 1}});
        click("maybe:slip");
        hover(find("row:hook"));
        click("rowLock:hook");
        hover(find("row:jab"));
        click("rowAside:jab");
        hover(find("row:maybe:jab"));
        click("rowMore:maybe:jab");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 1}, {"hook", 1}}));
        QCOMPARE(storedDecks().at(0).labels,
                 (db::DeckLabels{.locked = {"hook"}, .maybe = {{"jab", 2}, {"slip", 1}}}));
        QVERIFY(shown("locked:hook"));
        click("undo");
        click("undo");
        QCOMPARE(rowKeys(), (QStringList{"jab", "hook", "maybe:slip"}));
    }

    void theListViewAddsCardsAndALargeWindowShowsMore() {
        openStored({}, GameId::Affinage);
        const auto cardsInSight = [&] {
            settle();
            return findAll("card:*").size();
        };
        const qsizetype usual = cardsInSight();
        Launch launch = usualLaunch();
        launch.size = {1920, 1080};
        start(launch);
        open("builder");
        QCOMPARE_GT(cardsInSight(), usual);
        click("view:list");
        click("card:guard");
        press(Qt::Key_Plus);
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"guard", 2}}));
    }

    void oddsCoverAGroupAndAPairAndTheHandHasItsChiefs() {
        openStored({{"mine", 4}, {"deep-mine", 2}, {"recruit", 4}, {"veteran", 10}},
                   GameId::Affinage);
        QCOMPARE(findAll("starter:*").size(), 2);
        click("bench:draws");
        QCOMPARE(findAll("dealt").size(), 7);
        click("oddsOf");
        click("option:is:mine");
        // Of the 15,504 hands, 2,002 have no mine, 4,368 no Recruit, and 252 neither.
        QCOMPARE(textOf("chance:0"), "87%");
        click("oddsWith");
        click("option:recruit");
        QCOMPARE(textOf("chance:0"), "61%");
    }

    void aDeckStartsFromALeaderWhoOpensASchool() {
        services().get<CardSets>().choose(Game::Ring, "2");
        settle();
        press(Qt::Key_N, Qt::ControlModifier);
        click("leader:zaza");
        type("Swarm");
        press(Qt::Key_Return);
        settle();
        const auto* pool = find("cards")->property("gallery").value<RowList*>();
        QVERIFY(pool->indexOf("shoeshine") >= 0 && pool->indexOf("jab") >= 0);
        QVERIFY(pool->indexOf("bolo") < 0 && pool->indexOf("lulu") < 0);
        click("card:shoeshine");
        click("card:slip");
        QCOMPARE(textOf("verdict"), "Not legal: 2 cards (30 to 40)");
        click("bench:draws");
        QCOMPARE(findAll("dealt").size(), 2);

        click("leader");
        click("leader:lulu");
        click("save");
        QCOMPARE(rowKeys(), (QStringList{"slip", "maybe:shoeshine"}));
        QCOMPARE(onlyDeck(), (Deck{GameId::Ring, "Swarm", {{"lulu", 1}, {"slip", 1}}, 0, "2"}));
    }

    void aBuiltInDeckShowsItsSchoolAndHowToPlayIt() {
        services().get<CardSets>().choose(Game::Ring, "2");
        const CardSet& set = *services().cardSet(GameId::Ring);
        const BuiltInDeck led = builtInDecks(set).back();
        open("builder", {{"deckKey", "built-in:" + QString::fromStdString(led.deck.name)}});
        QVERIFY(contains(textOf("plan"), led.plan.in("en")));
        QCOMPARE(textOf("leaderSchool"),
                 set.school(leaderOf(set, led.deck.cards)->school)->name.in("en"));
        type("kind:power");
        QVERIFY(shown("noMatch"));
    }

    void noCardsRulesAreInSmallPrint() {
        // In the units of a card 200 wide, which makes 12 pixels in the smallest window.
        constexpr int kSmallest = 17;
        Launch launch = usualLaunch();
        launch.size = {2560, 1440};
        start(launch);
        const auto checkPool = [&] {
            settle();
            QCOMPARE_GE(findAll("cardRules").size(), 15);
            for (const QQuickItem* rules : findAll("cardRules")) {
                const FailureNote note(rules->property("text").toString());
                if (!rules->property("flavoured").toBool())
                    QCOMPARE_GE(rules->property("printSize").toInt(), kSmallest);
            }
        };
        for (const Game::Id game : {Game::Affinage, Game::Ring}) {
            services().get<Settings>().setGame(game);
            services().get<CardSets>().choose(game, "2");
            open("builder");
            auto* editor = window()->findChild<DeckEditor*>();
            for (const char* language : {"fr", "en"}) {
                services().get<Settings>().setProperty("language", language);
                for (const CardData& leader : editor->leaders()) {
                    editor->setLeader(leader.cardId());
                    checkPool();
                }
            }
        }
    }

    void theDrawsFollowEachEdit() {
        click("bench:draws");
        hover(find("card:jab"));
        QCOMPARE(textOf("chance:0"), "43%");
        QCOMPARE(textOf("cover:uppercut"), "5 · 63%");
        QCOMPARE(findAll("dealt").size(), 5);
        click("drawOne");
        QCOMPARE(findAll("dealt").size(), 6);
        click("card:jab", Qt::RightButton);
        QCOMPARE(textOf("chance:0"), "32%");
        click("game:affinage");
        QVERIFY(contains(textOf("runsOut"), "turn 56"));
    }

    void noRowMovesUnderThePointer() {
        const auto placeOf = [&](const char* name) { return find(name)->mapToScene({}); };
        hover(find("row:slip"));
        const QPointF slip = placeOf("row:slip");
        const QPointF jab = placeOf("row:jab");
        for (int time = 0; time < 3; ++time) {
            click("rowLess:slip");
            settle();
            QCOMPARE(placeOf("row:slip"), slip);
            QCOMPARE(placeOf("row:jab"), jab);
        }
        QVERIFY(contains(textOf("reasons"), "1 more card"));
        click("save");
        settle();
        QVERIFY(!shown("row:slip"));
        CardCounts cards = standardCards(GameId::Ring);
        cards.erase("slip");
        QCOMPARE(onlyDeck().cards, cards);
    }

    void typingGoesToTheSearch() {
        newDeck("Typed");
        type("jabs");
        press(Qt::Key_Down);
        press(Qt::Key_Backspace);
        click("card:jab");
        click("card:jab");
        press(Qt::Key_Backspace);
        QCOMPARE(textOf("search"), "ja");
        press(Qt::Key_Down);
        type(" i");
        QCOMPARE(textOf("search"), "ja i");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 2}}));
    }

    void playLeadsToTheSetUpWithThatDeck() {
        click("more:one-two");
        click("playDeck");
        QVERIFY(waitFor([&] { return services().get<Navigation>().screen() == "setup"; }));
        settle();
        QCOMPARE(find("myDeck")->property("chosenKey").toLongLong(), storedDecks().at(0).id);
    }
};
RR_TEST_CLASS(Builder);

} // namespace
} // namespace rr::app

#include "builder_test.moc"
