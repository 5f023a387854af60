#include "database/schema.h"

#include "database/connection.h"
#include "engine/match/record.h"
#include "engine/remote/terms.h"

namespace rr::db {
namespace {

Migration libraryTables() {
    return {
        // See DeckLabels for these four. Cards are ids, one on each line, with any count after it.
        "ALTER TABLE decks ADD COLUMN favourite INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE decks ADD COLUMN cover TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE decks ADD COLUMN locked TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE decks ADD COLUMN maybe TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE deck_versions ADD COLUMN name TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX matches_by_version0 ON matches (deck_version0)",
        "CREATE INDEX matches_by_version1 ON matches (deck_version1)",
        R"(CREATE TABLE lab_results (
    key TEXT PRIMARY KEY, -- See labKey.
    score REAL NOT NULL,
    margin REAL NOT NULL,
    games INTEGER NOT NULL,
    player TEXT NOT NULL,
    tested_at TEXT NOT NULL
) STRICT)",
    };
}

/// Gives that seat of each match its deck's version, where it has none. A version fits if it has
/// the very cards and was there at the time. Since a copy has the same cards, its deck must also
/// have the name that the match gives, now or in another match.
QString linkOldMatches(Seat seat) {
    return QString(R"(UPDATE matches SET deck_version%1 = found.version FROM (
WITH names AS MATERIALIZED (
    SELECT id AS deck_id, name FROM decks UNION
    SELECT deck_id, deck_name0 FROM matches JOIN deck_versions v ON v.id = deck_version0 UNION
    SELECT deck_id, deck_name1 FROM matches JOIN deck_versions v ON v.id = deck_version1),
saved AS MATERIALIZED (
    SELECT v.id, game, names.name, saved_at, (SELECT group_concat(card_id || ' ' || copies) FROM (
        SELECT card_id, copies FROM deck_cards WHERE version_id = v.id ORDER BY 1)) AS cards
    FROM deck_versions v JOIN decks d ON d.id = v.deck_id JOIN names USING (deck_id)),
played AS MATERIALIZED (
    SELECT m.id, game, deck_name%1 AS name, saved_at, (SELECT group_concat(card || ' ' || n) FROM (
        SELECT value AS card, count(*) AS n
        FROM json_each(iif(json_valid(record), record, '{}'), '$.decks[%1]')
        GROUP BY 1 ORDER BY 1)) AS cards
    FROM matches m JOIN match_records ON match_id = m.id
    WHERE deck_version%1 ISNULL AND NOT imported AND deck_name%1 IN (SELECT name FROM names))
SELECT played.id AS match_id, max(saved.id) AS version
FROM played JOIN saved USING (game, name, cards) WHERE saved.saved_at <= played.saved_at GROUP BY 1
) found WHERE id = found.match_id)")
        .arg(seat);
}

/// Each match from its near seat, with the numbers of MatchKind and Outcome.
QString factsView(const QString& kindWithOnePerson) {
    return QString(R"(CREATE VIEW facts_of_matches AS
SELECT id AS match_id,
    CASE people WHEN 1 THEN %2 WHEN 2 THEN 2 ELSE 3 END AS kind,
    CASE WHEN ending IS NULL THEN 3 WHEN winner IS NULL THEN 1 ELSE 2 * (winner = seat) END
        AS outcome,
    game,
    iif(seat, deck_name1, deck_name0) AS deck,
    iif(seat, deck1, deck0) AS deck_key,
    coalesce(iif(seat, deck_version1, deck_version0), 0) AS version,
    iif(seat, deck_name0, deck_name1) AS foe_deck,
    iif(seat, deck0, deck1) AS foe_deck_key,
    iif(seat, who0, who1) AS foe,
    iif(seat, who1, who0) AS name,
    seat,
    CAST(coalesce(julianday(started_at), julianday(saved_at), 0) + 0.5 AS INTEGER) AS day
FROM (SELECT *,
    (player0 = '%1') + (player1 = '%1') AS people,
    player0 <> '%1' AND player1 = '%1' AS seat,
    coalesce((SELECT deck_id FROM deck_versions v WHERE v.id = deck_version0), deck_name0) AS deck0,
    coalesce((SELECT deck_id FROM deck_versions v WHERE v.id = deck_version1), deck_name1) AS deck1,
    iif(name0 <> '', name0, substr(player0, 1, instr(player0 || ':', ':') - 1)) AS who0,
    iif(name1 <> '', name1, substr(player1, 1, instr(player1 || ':', ':') - 1)) AS who1
    FROM matches))")
        .arg(sqlText(kHumanPlayer), kindWithOnePerson);
}

Migration factTables() {
    return {
        factsView("assisted <> 0"),
        R"(CREATE TABLE match_facts (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    kind INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    game TEXT NOT NULL,
    deck TEXT NOT NULL, -- Its name at the time.
    deck_key ANY NOT NULL, -- The id of a deck of the user's own, and any other deck's name.
    version INTEGER NOT NULL, -- 0 for a deck that was not the user's own.
    foe_deck TEXT NOT NULL,
    foe_deck_key ANY NOT NULL,
    foe TEXT NOT NULL,
    name TEXT NOT NULL,
    seat INTEGER NOT NULL,
    day INTEGER NOT NULL,
    played_at INTEGER NOT NULL -- Unix time.
) STRICT)",
        insertMatchFacts(),
        // It holds every column that is asked about, so totals come from one pass with no sorting.
        ("CREATE INDEX match_facts_by_kind ON match_facts (kind, outcome, game, deck_key, version, "
         "foe_deck_key, foe, name, seat, day, deck, foe_deck)"),
        "CREATE INDEX match_facts_by_date ON match_facts (played_at)",
    };
}

Migration factTriggers() {
    const QString refresh = " DELETE FROM match_facts WHERE match_id = new.id; " +
                            insertMatchFacts() + " WHERE match_id = new.id; END";
    return {
        R"(CREATE TRIGGER match_labelled AFTER INSERT ON match_facts BEGIN
    INSERT INTO match_labels VALUES (new.game), (new.deck), (new.foe_deck), (new.foe), (new.name)
        ON CONFLICT DO NOTHING;
END)",
        "CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN" + refresh,
        "CREATE TRIGGER match_changed AFTER UPDATE ON matches BEGIN "
        "DELETE FROM match_cards WHERE match_id = new.id; "
        "DELETE FROM reviews WHERE match_id = new.id;" +
            refresh,
    };
}

} // namespace

Migration awaitedSets() {
    return {"ALTER TABLE deck_versions ADD COLUMN awaited_set INTEGER NOT NULL DEFAULT 0"};
}

Migration deckLibrary() {
    // The triggers go first, or the links would drop the matches' reviews.
    const Migration drops{"DROP TRIGGER match_added", "DROP TRIGGER match_changed",
                          "DROP TABLE match_facts", "DROP VIEW facts_of_matches"};
    const Migration links{linkOldMatches(0), linkOldMatches(1)};
    return drops + libraryTables() + links + factTables() + factTriggers();
}

Migration friendsCountedApart() {
    const QString withFriend =
        QString("'%1' IN (player0, player1)").arg(sqlText(remote::kFriendPlayer));
    return {"DROP VIEW facts_of_matches", factsView("iif(" + withFriend + ", 4, assisted <> 0)"),
            "UPDATE match_facts SET kind = 4 WHERE kind < 2 AND match_id IN "
            "(SELECT id FROM matches WHERE " +
                withFriend + ")"};
}

} // namespace rr::db
