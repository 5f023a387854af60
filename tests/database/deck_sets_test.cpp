#include "database/set_library.h"
#include "engine/cards/set_edits.h"
#include "engine/decks/deck_code.h"
#include "engine/match/editions.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class DeckSets : public Scratch {
    Q_OBJECT

    static const CardSetPtr& second() { return CardSet::builtIn(GameId::Ring, Edition::Second); }

    static std::string setNameOf(Database& database, const Deck& deck) {
        return setOfDeck(withBuiltInSets(database.customSets().all()), deck).set->name();
    }

private slots:
    void aDeckKeepsItsSetThroughARenameAndOutlivesIt() {
        Database database(folder());
        CustomSet custom{CustomSetStore::newKey(), sets::renamed(*second(), "Mine"), second()};
        database.customSets().save(custom);
        Deck deck = ringDeck("Rush", {{"zaza", 1}});
        deck.setId = custom.key.toStdString();
        const qint64 id = database.decks().add(deck).id;

        custom.set = sets::renamed(*custom.set, "Ours");
        database.customSets().save(custom);
        QCOMPARE(database.customSets().all().at(0).origin->hash(), second()->hash());
        QCOMPARE(setNameOf(database, database.decks().find(id)->deck), "Ours");
        database.customSets().remove(custom.key);
        QCOMPARE(setNameOf(database, database.decks().find(id)->deck), second()->name());
    }

    void anOldDeckIsOfTheFirstEditionUnlessItHoldsCustomCards() {
        Database database(folder());
        const CardSetPtr& first = CardSet::builtIn(GameId::Ring);
        const CardSetPtr own =
            sets::withNewCard(*sets::renamed(*first, "Ring 2"), verbatim("Poke"));
        database.customSets().save({CustomSetStore::newKey(), own, first});
        QCOMPARE(setNameOf(database, ringDeck("")), "Ring");
        QCOMPARE(setNameOf(database, ringDeck("", {{"poke", 1}})), "Ring 2");
        QCOMPARE(setNameOf(database, ringDeck("", {{"feint", 1}})), "Ring");
    }

    void anotherSetMakesAnotherVersion() {
        Database database(folder());
        const SavedDeck before = database.decks().add(ringDeck("Rush"));
        SavedDeck after = before;
        after.deck.setId = setIdOf(Edition::Second);
        QCOMPARE(database.decks().edit(before.id, before, after).deck.setId, "2");
        QCOMPARE(database.decks().versions(before.id).at(1).deck.setId, "");
    }

    void aProfileKeepsBothEditionsAndTheVersionsThatWerePlayed() {
        const CardSetPtr earlier = sets::withCardValue(*second(), "jab", "damage", 2);
        const QString profile = folder() + "-profile.sqlite";
        {
            Database database(folder());
            database.sets().put(*sets::withCardValue(*second(), "jab", "damage", 3));
            database.sets().put(*earlier);
            database.matches().save(playedMatch(GameId::Ring, 1000, earlier));
            Deck deck = ringDeck("Rush");
            deck.setId = "2";
            database.decks().add(deck);
            database.exportProfile(profile);
        }
        QVERIFY(QDir(folder()).removeRecursively() && QDir().mkpath(folder()));
        QVERIFY(QFile::copy(profile, file()));
        QCOMPARE(sql("SELECT count(*) FROM card_sets").toInt(), 5);
        Database database(folder());
        QCOMPARE(database.matches().load(1)->set->hash(), earlier->hash());
        QCOMPARE(database.decks().list().at(0).deck.setId, "2");
    }
};
RR_TEST_CLASS(DeckSets);

} // namespace
} // namespace rr::db

#include "deck_sets_test.moc"
