#include "app/base/navigation.h"
#include "app/decks/deck_facts.h"
#include "database/profile.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

namespace rr::app {
namespace {

using testing::HasSubstr;

class Builder : public UiTest {
protected:
    void SetUp() override {
        UiTest::SetUp();
        open("builder");
        click("game:ring");
    }

    void reopen() {
        restart();
        open("builder");
    }

    void newDeck(const QString& name) {
        click("newDeck");
        type(name);
        press(Qt::Key_Return);
        settle();
    }

    static Deck onlyDeck() {
        const std::vector<db::SavedDeck> decks = storedDecks();
        EXPECT_EQ(decks.size(), 1U);
        return decks.at(0).deck;
    }
};

TEST_F(Builder, ADeckBuiltByMouseIsThereAfterARestart) {
    newDeck("Coups d’éclat");
    CardCounts cards;
    for (const char* id :
         {"jab", "one-two", "liver-shot", "remise", "block", "step-back", "sponge", "breather"}) {
        cards[id] = 3;
    }
    cards["slip"] = cards["counter-jab"] = cards["check-hook"] = 2;
    for (const auto& [id, copies] : cards) {
        EXPECT_FALSE(find("playDeck")->isEnabled());
        for (int copy = 0; copy < copies; ++copy)
            click("card:" + QString::fromStdString(id));
    }
    EXPECT_EQ(textOf("verdict"), "Legal: 30 cards (30 to 40)");
    click("save");
    settle();
    EXPECT_EQ(textOf("save"), "Saved");

    quit();
    const std::vector<db::SavedDeck> onDisk = db::Database(dataDir()).decks().list();
    ASSERT_EQ(onDisk.size(), 1U);
    EXPECT_EQ(onDisk[0].deck, (Deck{GameId::Ring, "Coups d’éclat", cards}));

    reopen();
    EXPECT_TRUE(shown("deck:Coups d’éclat"));
    EXPECT_EQ(textOf("deckName"), "Coups d’éclat");
    EXPECT_EQ(textOf("held:jab"), "3 of 3");
}

TEST_F(Builder, WorksByKeyboardAlone) {
    press(Qt::Key_N, Qt::ControlModifier);
    type("Keys");
    press(Qt::Key_Return);
    press(Qt::Key_F, Qt::ControlModifier);
    type("haymaker");
    press(Qt::Key_Down);
    press(Qt::Key_Return);
    press(Qt::Key_Plus);
    press(Qt::Key_I, Qt::ControlModifier);
    EXPECT_TRUE(shown("peek"));
    press(Qt::Key_Escape);
    EXPECT_FALSE(shown("peek"));
    tabTo("deckList");
    press(Qt::Key_Minus);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(onlyDeck(), (Deck{GameId::Ring, "Keys", {{"haymaker", 1}}}));
}

TEST_F(Builder, SaysWhyADeckIsNotLegal) {
    newDeck("Thin");
    for (int copy = 0; copy < 3; ++copy)
        click("more:slip");
    EXPECT_EQ(textOf("held:slip"), "2 of 2");
    EXPECT_EQ(textOf("toast"), "Slip: a deck holds 2 at most.");
    EXPECT_EQ(textOf("reasons"), "Add at least 28 more cards.");
    EXPECT_EQ(find("bar:0")->property("row").value<DeckCost>().count, 2);
    click("card:slip", Qt::RightButton);
    EXPECT_EQ(textOf("verdict"), "Not legal: 1 card (30 to 40)");
}

TEST_F(Builder, EditsSurviveQuittingLeavingAndSwitching) {
    click("newDeck");
    type("Hasty");
    click("card:jab");
    reopen();
    EXPECT_EQ(onlyDeck(), (Deck{GameId::Ring, "Hasty", {{"jab", 1}}}));

    click("card:jab");
    click("tab:home");
    EXPECT_EQ(onlyDeck().cards.at("jab"), 2);

    open("builder");
    click("card:jab");
    click("deck:Standard");
    click("deck:Hasty");
    EXPECT_EQ(textOf("held:jab"), "3 of 3");
    click("less:jab");
    click("game:affinage");
    EXPECT_EQ(onlyDeck().cards.at("jab"), 2);
}

TEST_F(Builder, SavesByItself) {
    click("newDeck");
    click("card:jab");
    ASSERT_TRUE(waitFor([&] { return textOf("save") == "Saved"; }));
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"jab", 1}}));
}

TEST_F(Builder, AnUntouchedNewDeckIsNotKept) {
    click("newDeck");
    reopen();
    EXPECT_TRUE(storedDecks().empty());
}

TEST_F(Builder, ChangingABuiltInDeckMakesACopy) {
    click("less:jab");
    click("deck:Standard");
    EXPECT_EQ(textOf("held:jab"), "3 of 3");
    EXPECT_EQ(onlyDeck().name, "Standard (copy)");
    EXPECT_EQ(onlyDeck().cards.at("jab"), 2);
}

TEST_F(Builder, ATakenNameOverwritesNothing) {
    newDeck("Rush");
    click("card:jab");
    newDeck("rush");
    EXPECT_EQ(textOf("deckName"), "rush (2)");
    click("deck:Rush");
    click("duplicate");
    const std::vector<db::SavedDeck> decks = storedDecks();
    ASSERT_EQ(decks.size(), 3U);
    EXPECT_EQ(std::ranges::count(decks, CardCounts{{"jab", 1}},
                                 [](const db::SavedDeck& saved) { return saved.deck.cards; }),
              2);
}

TEST_F(Builder, ADoubleClickOnDuplicateMakesOneDeck) {
    newDeck("Twin");
    click("card:jab");
    doubleClick("duplicate");
    const std::vector<db::SavedDeck> decks = storedDecks();
    ASSERT_EQ(decks.size(), 2U);
    EXPECT_EQ(decks[1].deck, (Deck{GameId::Ring, "Twin (copy)", {{"jab", 1}}}));
}

TEST_F(Builder, UndoAndRedoRestoreOrderAndTotals) {
    newDeck("Undo");
    for (const char* card : {"card:jab", "card:slip", "card:block"})
        click(card);
    click("less:slip");
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_LT(find("row:slip")->y(), find("row:jab")->y());
    EXPECT_THAT(textOf("verdict"), HasSubstr("3 cards"));
    click("undo");
    click("redo");
    click("redo");
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"block", 1}, {"jab", 1}}));
}

TEST_F(Builder, DeletingCanBeUndone) {
    newDeck("Doomed");
    click("card:jab");
    click("delete");
    settle();
    EXPECT_FALSE(shown("deck:Doomed"));
    click("undoDelete");
    settle();
    EXPECT_EQ(textOf("deckName"), "Doomed");
    EXPECT_EQ(onlyDeck(), (Deck{GameId::Ring, "Doomed", {{"jab", 1}}}));
    click("delete");
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    click("delete");
    reopen();
    EXPECT_TRUE(storedDecks().empty());
}

TEST_F(Builder, CardsAreDraggedInAndOut) {
    newDeck("Drag");
    drag(find("card:jab"), find("deckList"));
    drag(find("card:jab"), find("deckList"));
    drag(find("card:slip"), find("card:jab"));
    EXPECT_EQ(textOf("verdict"), "Not legal: 2 cards (30 to 40)");
    drag(find("row:jab"), find("cards"));
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"jab", 1}}));
}

TEST_F(Builder, TagsAndNotesAreKeptAsTextAndFindTheDeck) {
    newDeck("Labelled");
    click("bench:notes");
    click("deckTags");
    type("<b>fast</b>,  Été 🥊 ;; <b>fast</b>");
    click("deckNotesText");
    type("=1+1 'quoted'");
    reopen();
    EXPECT_EQ(storedDecks().at(0).labels,
              (db::DeckLabels{{"<b>fast</b>", "Été 🥊"}, "=1+1 'quoted'"}));
    click("deckFilter");
    type("ETE");
    EXPECT_EQ(findAll("deck:*").size(), 1);
    click("duplicate");
    EXPECT_EQ(storedDecks().at(1).labels, storedDecks().at(0).labels);
    click("bench:notes");
    EXPECT_EQ(textOf("deckNotes"), "=1+1 'quoted'");
}

TEST_F(Builder, AnEarlierVersionShowsItsDifferencesAndComesBack) {
    storeDeck({GameId::Ring, "Aged", {{"jab", 2}}});
    reopen();
    click("deck:Aged");
    click("less:jab");
    click("card:slip");
    click("bench:notes");
    click("versions");
    EXPECT_EQ(textOf("changes:0"), "+1\u00a0Slip, −1\u00a0Jab");
    click("restore:1");
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"jab", 2}}));
    EXPECT_EQ(stored([](db::Database& database) { return database.decks().versions(1); }).size(),
              3U);
}

TEST_F(Builder, TheDrawsFollowEachEdit) {
    click("bench:draws");
    hover(find("card:jab"));
    EXPECT_EQ(textOf("chance:0"), "43%");
    EXPECT_EQ(textOf("cover:uppercut"), "5 · 63%");
    EXPECT_EQ(findAll("dealt").size(), 5);
    click("drawOne");
    EXPECT_EQ(findAll("dealt").size(), 6);
    click("card:jab", Qt::RightButton);
    EXPECT_EQ(textOf("chance:0"), "32%");
    click("game:affinage");
    EXPECT_THAT(textOf("runsOut"), HasSubstr("turn 56"));
}

TEST_F(Builder, ACardThatNoLongerExistsIsKept) {
    storeDeck({GameId::Ring, "Old", {{"gone", 2}, {"jab", 1}}});
    reopen();
    click("deck:Old");
    EXPECT_THAT(textOf("reasons"), HasSubstr("no card “gone”"));
    click("card:jab");
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"gone", 2}, {"jab", 2}}));
    hover(find("row:gone"));
    click("rowLess:gone");
    click("save");
    EXPECT_EQ(onlyDeck().cards.at("gone"), 1);
}

TEST_F(Builder, NoRowMovesUnderThePointer) {
    const auto placeOf = [&](const char* name) { return find(name)->mapToScene({}); };
    hover(find("row:slip"));
    const QPointF slip = placeOf("row:slip");
    const QPointF jab = placeOf("row:jab");
    for (int time = 0; time < 3; ++time) {
        click("rowLess:slip");
        settle();
        EXPECT_EQ(placeOf("row:slip"), slip);
        EXPECT_EQ(placeOf("row:jab"), jab);
    }
    EXPECT_THAT(textOf("reasons"), HasSubstr("1 more card"));
    click("save");
    EXPECT_FALSE(shown("row:slip"));
    CardCounts cards = standardCards(GameId::Ring);
    cards.erase("slip");
    EXPECT_EQ(onlyDeck().cards, cards);
}

TEST_F(Builder, TypingGoesToTheSearch) {
    newDeck("Typed");
    type("jabs");
    press(Qt::Key_Down);
    press(Qt::Key_Backspace);
    click("card:jab");
    click("card:jab");
    press(Qt::Key_Backspace);
    EXPECT_EQ(textOf("search"), "ja");
    press(Qt::Key_Down);
    type(" i");
    EXPECT_EQ(textOf("search"), "ja i");
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"jab", 2}}));
}

TEST_F(Builder, WhatAnotherWindowSavedStays) {
    const db::SavedDeck first = storeDeck({GameId::Ring, "Shared", {{"jab", 1}}});
    reopen();
    click("deck:Shared");
    db::Database(dataDir()).decks().update(first.id,
                                           {GameId::Ring, "Ours", {{"jab", 1}, {"hook", 1}}},
                                           db::DeckLabels{{"theirs"}, "Their note"});
    click("card:slip");
    click("save");
    EXPECT_EQ(onlyDeck(), (Deck{GameId::Ring, "Ours", {{"jab", 1}, {"hook", 1}, {"slip", 1}}}));
    EXPECT_EQ(textOf("deckName"), "Ours");
    click("undo");
    click("save");
    EXPECT_EQ(onlyDeck().cards, (CardCounts{{"jab", 1}, {"hook", 1}}));
    EXPECT_EQ(storedDecks().at(0).labels, (db::DeckLabels{{"theirs"}, "Their note"}));
}

TEST_F(Builder, TheOpenDeckNeverOverwritesOneOfAnImportedProfile) {
    const Deck theirs{GameId::Ring, "Theirs", {{"hook", 2}}};
    const QString profile = dataDir() + "/profile.sqlite";
    newDeck("Mine");
    {
        db::Database other(dataDir() + "/other");
        ASSERT_EQ(other.decks().add(theirs).id, storedDecks().at(0).id);
        other.exportProfile(profile);
    }
    const QPointer<QQuickWindow> before = window();
    click("card:jab");
    db::installProfile(*db::loadProfile(profile), dataDir());
    // The edit is saved after a pause, or as the window closes to show the new profile.
    ASSERT_TRUE(waitFor([&] { return before == nullptr; }));
    reopen();
    EXPECT_EQ(onlyDeck(), theirs);
}

TEST_F(Builder, NotesPastTheLimitOpenWholeButDoNotGrow) {
    const db::DeckLabels labels{{std::string(kMaxDeckTags + 50, 't')},
                                std::string(kMaxDeckNotes + 50, 'n')};
    stored([labels](db::Database& database) {
        return database.decks().update(0, {GameId::Ring, "Wordy", {}}, labels);
    });
    reopen();
    click("bench:notes");
    click("bench:decks");
    click("deck:Wordy");
    click("bench:notes");
    EXPECT_EQ(textOf("deckTags"), labels.tags[0]);
    tabTo("deckNotesText");
    type("x");
    EXPECT_THAT(textOf("toast"), HasSubstr("10,000 characters"));
    EXPECT_EQ(textOf("deckNotes"), labels.notes);
    click("card:jab");
    click("save");
    EXPECT_EQ(storedDecks().at(0).labels, labels);
}

TEST_F(Builder, PlayLeadsToTheSetUpWithThatDeck) {
    click("more:one-two");
    click("playDeck");
    ASSERT_TRUE(waitFor([&] { return services().get<Navigation>().screen() == "setup"; }));
    settle();
    EXPECT_EQ(find("myDeck")->property("chosenKey").toLongLong(), storedDecks().at(0).id);
}

} // namespace
} // namespace rr::app
