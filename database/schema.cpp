#include "database/schema.h"

#include "database/connection.h"

namespace rr::db {
namespace {

constexpr int kApplicationId = 0x52696E64; // "Rind"

Migration coreTables() {
    return {
        R"(CREATE TABLE card_sets (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    definition TEXT NOT NULL -- The set's JSON, with an empty list of cards.
) STRICT)",
        R"(CREATE TABLE cards (
    set_id INTEGER NOT NULL REFERENCES card_sets,
    place INTEGER NOT NULL,
    card_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    definition TEXT NOT NULL,
    PRIMARY KEY (set_id, place),
    UNIQUE (set_id, card_id)
) STRICT)",

        R"(CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL, -- The name, case-folded.
    removed_at TEXT,
    tags TEXT NOT NULL DEFAULT '', -- One on each line.
    notes TEXT NOT NULL DEFAULT ''
) STRICT)",
        "CREATE UNIQUE INDEX decks_by_name ON decks (name_key, game) WHERE removed_at IS NULL",
        R"(CREATE TABLE deck_versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    deck_id INTEGER NOT NULL REFERENCES decks,
    saved_at TEXT NOT NULL
) STRICT)",
        "CREATE INDEX deck_versions_by_deck ON deck_versions (deck_id)",
        R"(CREATE TABLE deck_cards (
    version_id INTEGER NOT NULL REFERENCES deck_versions,
    card_id TEXT NOT NULL, -- No reference to cards: a deck keeps a card that its set has lost.
    copies INTEGER NOT NULL CHECK (copies > 0),
    PRIMARY KEY (version_id, card_id)
) STRICT, WITHOUT ROWID)",

        R"(CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL, -- Goes up with each save.
    imported INTEGER NOT NULL,
    game TEXT NOT NULL,
    set_id INTEGER NOT NULL REFERENCES card_sets,
    player0 TEXT NOT NULL,
    name0 TEXT NOT NULL,
    deck_name0 TEXT NOT NULL,
    deck_version0 INTEGER REFERENCES deck_versions,
    player1 TEXT NOT NULL,
    name1 TEXT NOT NULL,
    deck_name1 TEXT NOT NULL,
    deck_version1 INTEGER REFERENCES deck_versions,
    started_at TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    moves INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    ending TEXT, -- NULL while unfinished.
    winner INTEGER CHECK (winner IN (0, 1))
) STRICT)",
        "CREATE INDEX matches_by_game ON matches (game)",
        "CREATE INDEX matches_unfinished ON matches (saved_at) WHERE ending IS NULL",
        // Apart from matches, so that listing and counting read only short rows.
        R"(CREATE TABLE match_records (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    digest INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT)",
        "CREATE INDEX match_records_by_digest ON match_records (digest)",

        R"(CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON.
) STRICT, WITHOUT ROWID)",
    };
}

Migration stampTable() {
    return {
        R"(CREATE TABLE stamp (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    lineage TEXT NOT NULL, -- New after each import or recovery, when ids change their meaning.
    changes INTEGER NOT NULL, -- Goes up with each save, and so puts the backups in order.
    copied_at TEXT -- In a backup, when it was made.
) STRICT)",
        // An upgraded file gets the empty lineage, which its older backups have too.
        ("INSERT INTO stamp (id, lineage, changes) "
         "SELECT 1, iif(EXISTS (SELECT 1 FROM card_sets), '', hex(randomblob(16))), 0"),
    };
}

Migration thirdSchema() {
    return stampTable() + setIdentitiesAndReports() + awaitedSets() + matchChanges();
}

Migration fourthSchema() {
    return deckLibrary() + setsOfDecks() + setVersionNames() + labNotes() + remoteTables();
}

Migration fifthSchema() {
    return modeTables() + runTables() + draftTables() + progressTables() + friendsCountedApart();
}

} // namespace

std::span<const Migration> migrations() {
    static const std::array steps{coreTables() + customSetTables() + learningTables(),
                                  thirdSchema(), fourthSchema(), fifthSchema()};
    return steps;
}

int schemaVersion(Connection& connection, int latest) {
    // Not the pragma_ functions, which a file can hide behind views of its own.
    const Reading reading(connection);
    const int application = connection.value("PRAGMA application_id").toInt();
    const int version = connection.value("PRAGMA user_version").toInt();
    const bool isEmpty = application == 0 && version == 0 &&
                         connection.value("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (!isEmpty && (application != kApplicationId || version < kFirstSchema))
        connection.fail(Error::Kind::Foreign);
    if (version > latest)
        connection.fail(
            Error::Kind::Newer,
            QString("its schema is %1; this version reads up to %2").arg(version).arg(latest));
    return version;
}

void migrate(Connection& connection, std::span<const Migration> steps) {
    const int latest = kFirstSchema - 1 + static_cast<int>(steps.size());
    if (schemaVersion(connection, latest) == latest)
        return;
    Transaction transaction(connection);
    // Asked again under the lock: another process may have got here first.
    const int version = schemaVersion(connection, latest);
    for (const Migration& step : steps.last(version == 0 ? steps.size() : latest - version)) {
        for (const QString& statement : step)
            connection.run(statement);
    }
    connection.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
    connection.run(QString("PRAGMA user_version = %1").arg(latest));
    transaction.commit();
}

} // namespace rr::db
