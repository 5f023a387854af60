#include "database/schema.h"

namespace rr::db {

Migration learningTables() {
    // No REPLACE or OR IGNORE here: within a trigger, the outer statement's policy overrides them.
    const QString refresh = R"(
    DELETE FROM match_facts WHERE match_id = new.id;
    INSERT INTO match_facts SELECT * FROM facts_of_matches WHERE match_id = new.id;
    INSERT INTO ladder_wins
        SELECT game, foe, day FROM match_facts
        WHERE match_id = new.id AND kind = 0 AND outcome = 2 AND NOT new.imported
        ON CONFLICT DO NOTHING;
END)";
    return {
        // Each match from its near seat, with the numbers of MatchKind and Outcome.
        R"(CREATE VIEW facts_of_matches AS
SELECT id AS match_id,
    CASE people WHEN 1 THEN assisted <> 0 WHEN 2 THEN 2 ELSE 3 END AS kind,
    CASE WHEN ending IS NULL THEN 3 WHEN winner IS NULL THEN 1 ELSE 2 * (winner = seat) END
        AS outcome,
    game,
    iif(seat, deck_name1, deck_name0) AS deck,
    coalesce(iif(seat, deck_version1, deck_version0), 0) AS version,
    iif(seat, deck_name0, deck_name1) AS foe_deck,
    iif(seat, who0, who1) AS foe,
    iif(seat, who1, who0) AS name,
    seat,
    CAST(coalesce(julianday(started_at), julianday(saved_at), 0) + 0.5 AS INTEGER) AS day
FROM (SELECT *,
    (player0 = 'human') + (player1 = 'human') AS people,
    player0 <> 'human' AND player1 = 'human' AS seat,
    iif(name0 <> '', name0, substr(player0, 1, instr(player0 || ':', ':') - 1)) AS who0,
    iif(name1 <> '', name1, substr(player1, 1, instr(player1 || ':', ':') - 1)) AS who1
    FROM matches))",
        R"(CREATE TABLE match_facts (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    kind INTEGER NOT NULL,
    outcome INTEGER NOT NULL,
    game TEXT NOT NULL,
    deck TEXT NOT NULL,
    version INTEGER NOT NULL, -- 0 for a deck that was not the user's own.
    foe_deck TEXT NOT NULL,
    foe TEXT NOT NULL,
    name TEXT NOT NULL,
    seat INTEGER NOT NULL,
    day INTEGER NOT NULL
) STRICT)",
        // It holds every column, so totals come from one pass with no sorting.
        ("CREATE INDEX match_facts_by_kind ON match_facts "
         "(kind, outcome, game, deck, version, foe_deck, foe, name, seat, day)"),
        "CREATE TABLE match_labels (label TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
        R"(CREATE TRIGGER match_labelled AFTER INSERT ON match_facts BEGIN
    INSERT INTO match_labels VALUES (new.game), (new.deck), (new.foe_deck), (new.foe), (new.name)
        ON CONFLICT DO NOTHING;
END)",
        "INSERT INTO match_facts SELECT * FROM facts_of_matches",

        // Ids with spaces between them. A match is replayed for these when they are first wanted.
        R"(CREATE TABLE match_cards (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    held TEXT NOT NULL,
    drawn TEXT NOT NULL,
    played TEXT NOT NULL
) STRICT)",
        R"(CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    grades TEXT NOT NULL -- JSON.
) STRICT)",
        R"(CREATE TABLE blunders (
    match_id INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    move INTEGER NOT NULL, -- From 0.
    mended INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, move)
) STRICT, WITHOUT ROWID)",
        R"(CREATE TABLE solved_puzzles (
    id TEXT PRIMARY KEY,
    unaided INTEGER NOT NULL,
    day INTEGER NOT NULL -- Of the latest solving.
) STRICT, WITHOUT ROWID)",
        // Apart from the history, so that deleting a match costs no progress.
        R"(CREATE TABLE ladder_wins (
    game TEXT NOT NULL,
    foe TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (game, foe)
) STRICT, WITHOUT ROWID)",
        "CREATE TABLE rated_sets (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",

        "CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN" + refresh,
        R"(CREATE TRIGGER match_changed AFTER UPDATE ON matches BEGIN
    DELETE FROM match_cards WHERE match_id = new.id;
    DELETE FROM reviews WHERE match_id = new.id;)" +
            refresh,
    };
}

} // namespace rr::db
