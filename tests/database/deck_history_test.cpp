#include "database/profile.h"
#include "database/schema.h"
#include "tests/database/scratch.h"

namespace rr::db {
namespace {

class DeckHistory : public Scratch {
    Q_OBJECT

    static SavedDeck withCards(Database& database, const SavedDeck& deck, CardCounts cards) {
        SavedDeck after = deck;
        after.deck.cards = std::move(cards);
        return database.decks().edit(deck.id, deck, after);
    }

    static std::vector<int> jabsByVersion(Database& database, qint64 id) {
        std::vector<int> jabs;
        for (const SavedDeck& version : database.decks().versions(id))
            jabs.push_back(version.deck.cards.at("jab"));
        return jabs;
    }

    /// `version` is what the table was told, which the command line leaves at 0.
    static void play(Database& database, const Deck& deck, qint64 version, Seat winner) {
        SavedMatch match = playedMatch(GameId::Ring, 0);
        match.record.seats[0].deckName = deck.name;
        match.record.decks = {cardIds(deck.cards), match.set->standardDeck()};
        match.record.result = Result{winner, Ending::Concede};
        match.deckVersions[0] = version;
        database.matches().save(match);
    }

private slots:
    void aSittingMakesOneVersion() {
        Database database(folder());
        SavedDeck deck = database.decks().add(ringDeck("Rush", {{"jab", 1}}));
        for (const int jabs : {2, 3, 4})
            deck = withCards(database, deck, {{"jab", jabs}});
        QCOMPARE(jabsByVersion(database, deck.id), (std::vector{4, 1}));
        deck = withCards(database, deck, {{"jab", 1}});
        QCOMPARE(jabsByVersion(database, deck.id), std::vector{1});
        deck = withCards(database, deck, {{"jab", 5}});

        Database later(folder());
        withCards(later, deck, {{"jab", 6}});
        QCOMPARE(jabsByVersion(later, deck.id), (std::vector{6, 5, 1}));
    }

    void aMatchANameOrALongPauseKeepsAVersion() {
        Database database(folder());
        SavedDeck deck = withCards(database, {0, 0, ringDeck("Rush", {}), {}}, {{"jab", 1}});
        deck = withCards(database, deck, {{"jab", 2}});
        play(database, deck.deck, deck.version, 0);
        deck = withCards(database, deck, {{"jab", 3}});
        database.decks().nameVersion(deck.version, " Before the cut ");
        deck = withCards(database, deck, {{"jab", 4}});
        sql("UPDATE deck_versions SET saved_at = '2020-01-01T00:00:00.000Z'");
        deck = withCards(database, deck, {{"jab", 5}});
        QCOMPARE(jabsByVersion(database, deck.id), (std::vector{5, 4, 3, 2}));
        QCOMPARE(database.decks().versions(deck.id).at(2).versionName, "Before the cut");
    }

    void statisticsFollowTheDeckAndNotItsName() {
        Database database(folder());
        const SavedDeck first = database.decks().add(ringDeck("Rush"));
        play(database, first.deck, first.version, 0);
        const SavedDeck renamed = database.decks().update(first.id, ringDeck("Blitz"));
        play(database, renamed.deck, 0, 0);
        const SavedDeck heir = database.decks().add(ringDeck("Rush"));
        play(database, heir.deck, heir.version, 1);

        LearningStore& learning = database.learning();
        const std::vector<Slice> decks = learning.breakdown({}, Facet::Deck);
        QCOMPARE(decks.size(), 2);
        QCOMPARE(decks[0].deck, "Blitz");
        QCOMPARE(decks[0].tally, (Tally{2, 0, 0}));
        QCOMPARE(database.matches().count({.facets = {{Facet::Deck, decks[0].value}}}), 2);
        QCOMPARE(database.matches().count({.search = "blitz"}), 2);
        QCOMPARE(learning.deckRecords().byDeck.at(heir.id), (Tally{0, 0, 1}));
        QCOMPARE(learning.deckRecords().byVersion.at(first.version), (Tally{2, 0, 0}));
    }

    void anOldMatchFindsItsDeckByNameAndCards() {
        setFileBytes(QByteArray::fromStdString(test::fixture("database/schema-3.sqlite")));
        // Matches 1 to 3 had "Rush", which is "Blitz" now. Only the first was told its version, and
        // the third had other cards.
        for (const char* statement : {
                 "DROP TRIGGER match_changed",
                 "INSERT INTO decks (id, game, name, name_key) VALUES (50, 'ring', 'Blitz', 'b')",
                 "INSERT INTO deck_versions (id, deck_id, saved_at) VALUES (60, 50, '2001')",
                 "INSERT INTO deck_cards VALUES (60, 'jab', 2), (60, 'hook', 1)",
                 "UPDATE matches SET game = 'ring', imported = 0, deck_name0 = 'Rush', "
                 "deck_version0 = iif(id = 1, 60, NULL) WHERE id <= 3",
                 "UPDATE match_records SET record = json_set(record, '$.decks', json(iif("
                 R"(match_id = 3, '[["jab","hook"],[]]', '[["jab","hook","jab"],[]]'))))",
                 "CREATE TRIGGER match_changed AFTER UPDATE ON matches BEGIN SELECT 1; END",
             })
            sql(statement);
        const QVariant reviews = sql("SELECT count(*) FROM reviews");
        Connection connection(file());
        migrate(connection, migrations());
        QCOMPARE(sql("SELECT group_concat(id) FROM matches WHERE deck_version0 = 60"), "1,2");
        QCOMPARE(sql("SELECT count(*) FROM reviews"), reviews);
    }

    void labelsAndLabResultsTravelInTheProfile() {
        const DeckLabels labels{{"fast"}, "Go.", true, "hook", {"jab"}, {{"sway", 2}, {"a b", 1}}};
        const CardSet& set = *CardSet::builtIn(GameId::Ring);
        const QString other = folder() + "2";
        {
            Database database(folder());
            database.decks().update(0, ringDeck("Rush"), labels);
            database.decks().keepLabResult(set, {{"jab", 3}}, {0.62, 0.02, 2000, "greedy"});
            database.exportProfile(folder() + ".profile");
        }
        installProfile(*loadProfile(folder() + ".profile"), other);
        Database database(other);
        QCOMPARE(database.decks().list().at(0).labels, labels);
        QCOMPARE(database.decks().labResult(set, {{"jab", 3}, {"hook", 0}}).value().score, 0.62);
        QVERIFY(!database.decks().labResult(set, {{"jab", 2}}));
    }

    void twoWindowsLabelEditsBothStay() {
        Database database(folder());
        const SavedDeck before =
            database.decks().update(0, ringDeck("Rush"), DeckLabels{.locked = {"jab"}});
        SavedDeck one = before;
        one.labels = {.favourite = true, .maybe = {{"sway", 1}}};
        SavedDeck other = before;
        other.labels = {.cover = "jab", .locked = {"hook", "jab"}, .maybe = {{"slip", 2}}};
        database.decks().edit(before.id, before, one);
        QCOMPARE(database.decks().edit(before.id, before, other).labels,
                 (DeckLabels{{}, {}, true, "jab", {"hook"}, {{"slip", 2}, {"sway", 1}}}));
    }
};
RR_TEST_CLASS(DeckHistory);

} // namespace
} // namespace rr::db

#include "deck_history_test.moc"
