#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/decks/deck_facts.h"
#include "database/profile.h"
#include "tests/app/builder/builder_test.h"

namespace rr::app {
namespace {

class BuilderSaves : public BuilderTest {
    Q_OBJECT

private slots:
    void init() override {
        UiTest::init();
        openRingsBuilder();
    }

    void aDeckBuiltByMouseIsThereAfterARestart() {
        newDeck("Coups d’éclat");
        CardCounts cards;
        for (const char* id : {"jab", "one-two", "liver-shot", "remise", "block", "step-back",
                               "sponge", "breather"}) {
            cards[id] = 3;
        }
        cards["slip"] = cards["counter-jab"] = cards["check-hook"] = 2;
        for (const auto& [id, copies] : cards) {
            QVERIFY(shown("completeDeck") && !shown("playDeck"));
            for (int copy = 0; copy < copies; ++copy)
                click("card:" + QString::fromStdString(id));
        }
        QCOMPARE(textOf("verdict"), "Legal: 30 cards (30 to 40)");
        click("save");
        settle();
        QCOMPARE(textOf("save"), "Saved");

        quit();
        const std::vector<db::SavedDeck> onDisk = db::Database(dataDir()).decks().list();
        QCOMPARE(onDisk.size(), 1U);
        QCOMPARE(onDisk[0].deck, (Deck{GameId::Ring, "Coups d’éclat", cards}));

        reopen();
        QCOMPARE(textOf("deckName"), "Coups d’éclat");
        QCOMPARE(textOf("held:jab"), "3 of 3");
    }

    void editsSurviveQuittingLeavingAndSwitching() {
        press(Qt::Key_N, Qt::ControlModifier);
        type("Hasty");
        click("card:jab");
        reopen();
        QCOMPARE(onlyDeck(), (Deck{GameId::Ring, "Hasty", {{"jab", 1}}}));

        click("card:jab");
        click("tab:home");
        QCOMPARE(onlyDeck().cards.at("jab"), 2);

        open("builder");
        click("card:jab");
        openDeck("Standard");
        openDeck("Hasty");
        QCOMPARE(textOf("held:jab"), "3 of 3");
        click("less:jab");
        click("game:affinage");
        QCOMPARE(onlyDeck().cards.at("jab"), 2);
    }

    void savesByItself() {
        press(Qt::Key_N, Qt::ControlModifier);
        click("card:jab");
        QVERIFY(waitFor([&] { return textOf("save") == "Saved"; }));
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 1}}));
    }

    void anUntouchedNewDeckIsNotKept() {
        press(Qt::Key_N, Qt::ControlModifier);
        reopen();
        QVERIFY(storedDecks().empty());
    }

    void changingABuiltInDeckMakesACopy() {
        click("less:jab");
        openDeck("Standard");
        QCOMPARE(textOf("held:jab"), "3 of 3");
        QCOMPARE(onlyDeck().name, "Standard (copy)");
        QCOMPARE(onlyDeck().cards.at("jab"), 2);
    }

    void aTakenNameOverwritesNothing() {
        newDeck("Rush");
        click("card:jab");
        newDeck("rush");
        QCOMPARE(textOf("deckName"), "rush (2)");
        openDeck("Rush");
        click("duplicate");
        const std::vector<db::SavedDeck> decks = storedDecks();
        QCOMPARE(decks.size(), 3U);
        QCOMPARE(std::ranges::count(decks, CardCounts{{"jab", 1}},
                                    [](const db::SavedDeck& saved) { return saved.deck.cards; }),
                 2);
    }

    void aDoubleClickOnDuplicateMakesOneDeck() {
        newDeck("Twin");
        click("card:jab");
        doubleClick("duplicate");
        const std::vector<db::SavedDeck> decks = storedDecks();
        QCOMPARE(decks.size(), 2U);
        QCOMPARE(decks[1].deck, (Deck{GameId::Ring, "Twin (copy)", {{"jab", 1}}}));
    }

    void deletingCanBeUndone() {
        newDeck("Doomed");
        click("card:jab");
        click("delete");
        settle();
        QVERIFY(storedDecks().empty());
        click("undoDelete");
        settle();
        QCOMPARE(textOf("deckName"), "Doomed");
        QCOMPARE(onlyDeck(), (Deck{GameId::Ring, "Doomed", {{"jab", 1}}}));
        click("delete");
        press(Qt::Key_Z, Qt::ControlModifier);
        settle();
        click("delete");
        reopen();
        QVERIFY(storedDecks().empty());
    }

    void anEarlierVersionShowsItsDifferencesAndComesBack() {
        storeDeck({GameId::Ring, "Aged", {{"jab", 2}}});
        reopen();
        openDeck("Aged");
        click("less:jab");
        click("card:slip");
        click("bench:notes");
        click("versions");
        QCOMPARE(textOf("changes:0"), "+1\u00a0Slip, −1\u00a0Jab");
        click("restore:1");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 2}}));
        QCOMPARE(stored([](db::Database& database) { return database.decks().versions(1); }).size(),
                 3U);
    }

    void aVersionKeepsItsNameAndItsLabScore() {
        stored([](db::Database& database) {
            database.decks().keepLabResult(*CardSet::builtIn(GameId::Ring), {{"jab", 2}}, {0.61});
            return true;
        });
        openStored({{"jab", 1}});
        click("card:jab");
        click("bench:notes");
        click("versions");
        click("nameVersion:0");
        type("Two jabs");
        press(Qt::Key_Return);
        click("closeSheet");
        for (const char* card : {"card:slip", "card:block"}) {
            click(card);
            click("save");
        }
        click("versions");
        QCOMPARE(textOf("versionName:0"), "Version 3");
        QCOMPARE(textOf("versionName:1"), "Two jabs");
        QCOMPARE(textOf("versionScore:1"), "61%");
        QVERIFY(!shown("versionScore:0"));
    }

    void aDeckOfAnotherSetIsKeptAndItsFirstChangeGoesToACopy() {
        services().get<CardSets>().choose(Game::Ring, "2");
        openStored({{"jab", 1}});
        QVERIFY(contains(textOf("otherSet"), "First edition"));
        type("slip");
        click("card:slip");
        click("save");
        QVERIFY(!shown("otherSet"));
        const std::vector<db::SavedDeck> decks = storedDecks();
        QCOMPARE(decks.at(0).deck, (Deck{GameId::Ring, "Stored", {{"jab", 1}}}));
        QCOMPARE(
            decks.at(1).deck,
            (Deck{GameId::Ring, "Stored (Second edition)", {{"jab", 1}, {"slip", 1}}, 0, "2"}));

        open("builder", {{"deckKey", QString::number(decks[0].id)}});
        click("useOwnSet");
        settle();
        QCOMPARE(services().get<CardSets>().active(GameId::Ring).id(), "");
    }

    void aCardThatNoLongerExistsIsKept() {
        storeDeck({GameId::Ring, "Old", {{"gone", 2}, {"jab", 1}}});
        reopen();
        openDeck("Old");
        QVERIFY(contains(textOf("reasons"), "no card “gone”"));
        click("card:jab");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"gone", 2}, {"jab", 2}}));
        hover(find("row:gone"));
        click("rowLess:gone");
        click("save");
        QCOMPARE(onlyDeck().cards.at("gone"), 1);
    }

    void whatAnotherWindowSavedStays() {
        const db::SavedDeck first = storeDeck({GameId::Ring, "Shared", {{"jab", 1}}});
        reopen();
        openDeck("Shared");
        db::Database(dataDir()).decks().update(first.id,
                                               {GameId::Ring, "Ours", {{"jab", 1}, {"hook", 1}}},
                                               db::DeckLabels{{"theirs"}, "Their note"});
        click("card:slip");
        click("save");
        QCOMPARE(onlyDeck(), (Deck{GameId::Ring, "Ours", {{"jab", 1}, {"hook", 1}, {"slip", 1}}}));
        QCOMPARE(textOf("deckName"), "Ours");
        click("undo");
        click("save");
        QCOMPARE(onlyDeck().cards, (CardCounts{{"jab", 1}, {"hook", 1}}));
        QCOMPARE(storedDecks().at(0).labels, (db::DeckLabels{{"theirs"}, "Their note"}));
    }

    void theOpenDeckNeverOverwritesOneOfAnImportedProfile() {
        const Deck theirs{GameId::Ring, "Theirs", {{"hook", 2}}};
        const QString profile = dataDir() + "/profile.sqlite";
        newDeck("Mine");
        {
            db::Database other(dataDir() + "/other");
            QCOMPARE(other.decks().add(theirs).id, storedDecks().at(0).id);
            other.exportProfile(profile);
        }
        const QPointer<QQuickWindow> before = window();
        click("card:jab");
        db::installProfile(*db::loadProfile(profile), dataDir());
        // The edit is saved after a pause, or as the window closes to show the new profile.
        QVERIFY(waitFor([&] { return before == nullptr; }));
        reopen();
        QCOMPARE(onlyDeck(), theirs);
    }

    void notesPastTheLimitOpenWholeButDoNotGrow() {
        const db::DeckLabels labels{{std::string(kMaxDeckTags + 50, 't')},
                                    std::string(kMaxDeckNotes + 50, 'n')};
        stored([labels](db::Database& database) {
            return database.decks().update(0, {GameId::Ring, "Wordy", {}}, labels);
        });
        reopen();
        click("bench:notes");
        openDeck("Wordy");
        click("bench:notes");
        QCOMPARE(textOf("deckTags"), labels.tags[0]);
        tabTo("deckNotesText");
        type("x");
        QVERIFY(contains(textOf("toast"), "10,000 characters"));
        QCOMPARE(textOf("deckNotes"), labels.notes);
        click("card:jab");
        click("save");
        QCOMPARE(storedDecks().at(0).labels, labels);
    }
};
RR_TEST_CLASS(BuilderSaves);

} // namespace
} // namespace rr::app

#include "saved_deck_test.moc"
