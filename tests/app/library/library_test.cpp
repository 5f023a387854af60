#include "app/base/card_sets.h"
#include "app/base/settings.h"
#include "app/decks/deck_shelf.h"
#include "tests/app/stored.h"
#include "tests/app/ui_test.h"

#include <QClipboard>

namespace rr::app {
namespace {

class Library : public FirstEditionTest {
    Q_OBJECT

    /// The user's own, in the order shown.
    QStringList ownNames() {
        settle();
        const auto* shelf = find("library")->property("shelf").value<RowList*>();
        QStringList names;
        for (int row = 0; row < shelf->count(); ++row) {
            if (const auto deck = shelf->rowAt<LibraryDeck>(row); !deck.builtIn)
                names << deck.name;
        }
        return names;
    }

    QStringList found(const QString& query) {
        press(Qt::Key_F, Qt::ControlModifier);
        type(query);
        return ownNames();
    }

    void sortBy(int order) {
        click("deckOrder");
        click("option:" + QString::number(order));
    }

    static db::DeckLabels labelsOf(const std::string& name) {
        return stored([name](db::Database& database) { return database.decks().named(name); })
            .at(0)
            .labels;
    }

private slots:
    void init() override {
        UiTest::init();
        stored([](db::Database& database) {
            db::DeckStore& decks = database.decks();
            const CardSetPtr& set = CardSet::builtIn(GameId::Ring);
            CardCounts longer = standardCards(GameId::Ring);
            ++longer["cross"];
            decks.update(0, {GameId::Ring, "Aplomb", {{"haymaker", 2}, {"jab", 3}}},
                         db::DeckLabels{{"idée", "slow"}});
            const db::SavedDeck played =
                decks.update(0, {GameId::Ring, "Marathon", longer}, db::DeckLabels{{"slow"}});
            decks.add({GameId::Ring, "Zest", {{"slip", 1}}});
            decks.keepLabResult(*set, longer, {0.68});
            db::SavedMatch match{db::MatchStore::newKey(), set, {}, {played.version, 0}};
            match.record.game = GameId::Ring;
            match.record.seats = kHumanAgainstPro;
            match.record.result = Result{0, Ending::Knockout};
            return database.matches().save(match);
        });
        services().get<Settings>().setGame(Game::Ring);
        click("tab:library");
        settle();
    }

    void showsRecordsAndScoresAndFindsDecks() {
        QCOMPARE(textOf("status:Marathon"), "1 won, 0 lost");
        QCOMPARE(textOf("score:Marathon"), "68%");
        QCOMPARE(textOf("status:Aplomb"), "Needs 25 more cards");
        sortBy(DeckShelf::ByLabScore);
        QCOMPARE(ownNames().first(), "Marathon");
        sortBy(DeckShelf::ByName);
        QCOMPARE(ownNames(), (QStringList{"Aplomb", "Marathon", "Zest"}));
        click("tag:slow");
        QCOMPARE(ownNames(), (QStringList{"Aplomb", "Marathon"}));
        click("allDecks");
        QCOMPARE(found("IDEE"), QStringList{"Aplomb"});
        QCOMPARE(found("maraton"), QStringList{"Marathon"});
        QCOMPARE(found("haymakr"), (QStringList{"Aplomb", "Marathon"}));
        QCOMPARE(found("qqq"), QStringList{});
        QVERIFY(shown("showAllDecks") && !shown("editDeck"));
    }

    void actsOnSeveralDecksAtOnce() {
        sortBy(DeckShelf::ByName);
        click("deck:Aplomb");
        press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(textOf("chosenName"), "9 selected decks");
        click("tags");
        type("club");
        press(Qt::Key_Return);
        click("star");
        QCOMPARE(labelsOf("Aplomb"), (db::DeckLabels{{"club", "idée", "slow"}, {}, true}));
        QCOMPARE(labelsOf("Zest"), (db::DeckLabels{{"club"}, {}, true}));

        click("delete");
        QCOMPARE(ownNames(), QStringList{});
        QCOMPARE(textOf("deletedName"), "3 decks were deleted.");
        click("undoDelete");
        QCOMPARE(ownNames().size(), 3);

        restart();
        open("library");
        click("favourites");
        settle();
        QCOMPARE(findAll("deck:*").size(), 9);
    }

    void theMenuRenamesCoversAndCopies() {
        click("deck:Aplomb", Qt::RightButton);
        click("menu:rename");
        type("zest");
        press(Qt::Key_Return);
        settle();
        QCOMPARE(textOf("chosenName"), "zest (2)");
        click("cover");
        click("cover:jab");
        QCOMPARE(labelsOf("zest (2)").cover, "jab");
        tabTo("library");
        press(Qt::Key_Menu);
        tabTo("menu:duplicate");
        press(Qt::Key_Return);
        settle();
        QCOMPARE(textOf("chosenName"), "zest (2) (copy)");
        press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(contains(QGuiApplication::clipboard()->text(), "Name: zest (2) (copy)\nRR1-RING-"));
    }

    void leadsToTheBuilderAndBack() {
        doubleClick("deck:Zest");
        settle();
        QCOMPARE(textOf("deckName"), "Zest");
        press(Qt::Key_Escape);
        settle();
        QCOMPARE(textOf("chosenName"), "Zest");
        click("completeDeck");
        QVERIFY(waitFor([&] { return shown("labProgress"); }));
        press(Qt::Key_Escape);
        settle();
        click("newDeck");
        settle();
        type("Fresh");
        press(Qt::Key_Return);
        QCOMPARE(storedDecks().size(), 4U);
    }

    void judgesEachDeckByItsOwnSet() {
        Deck swarm = builtInDecks(*CardSet::builtIn(GameId::Ring, Edition::Second)).at(1).deck;
        swarm.name = "Swarm";
        storeDeck(swarm);
        open("library");
        QCOMPARE(textOf("status:Swarm"), "Not played");
        QVERIFY(shown("tag:Second edition"));
        doubleClick("deck:Swarm");
        settle();
        QCOMPARE(textOf("leader"), "Zaza");

        press(Qt::Key_Escape);
        settle();
        click("school:swarmers");
        QCOMPARE(ownNames(), QStringList{"Swarm"});
        click("allDecks");
        settle();
        click("deck:Zest");
        const Deck old = storedDecks().back().deck;
        click("copyAcross");
        settle();
        QCOMPARE(textOf("chosenName"), "Zest (Second edition)");
        const std::vector<db::SavedDeck> decks = storedDecks();
        QCOMPARE(decks.at(decks.size() - 2).deck, old);
        QCOMPARE(decks.back().deck, (Deck{old.game, "Zest (Second edition)", old.cards, 0, "2"}));
    }

    void theWorkshopPrintsADeckOfTheLibrary() {
        open("workshop");
        click("part:print");
        click("browsePrintedDeck");
        settle();
        click("deck:Aplomb");
        QVERIFY(contains(textOf("printSize"), "5 cards"));
    }

    void theSetUpPicksFromTheWholeLibrary() {
        open("setup");
        click("myDeckBrowse");
        type("marat");
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QVERIFY(!shown("pickerDecks"));
        QCOMPARE(find("myDeck")->property("chosenKey").toString(), "2");
    }
};
RR_TEST_CLASS(Library);

} // namespace
} // namespace rr::app

#include "library_test.moc"
