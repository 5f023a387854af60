#include "database/schema.h"

namespace rr::db {

Migration customSetTables() {
    return {
        R"(CREATE TABLE custom_sets (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    name_key TEXT NOT NULL, -- The latest version's name, case-folded.
    origin TEXT, -- The JSON of the set that it was copied from; NULL for the built-in one.
    net BLOB,
    net_hash TEXT, -- Of the version that the net was trained on.
    removed_at TEXT
) STRICT)",
        "CREATE UNIQUE INDEX custom_sets_by_name ON custom_sets (name_key) "
        "WHERE removed_at IS NULL",
        R"(CREATE TABLE custom_set_versions (
    set_key TEXT NOT NULL REFERENCES custom_sets,
    version INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    definition TEXT NOT NULL, -- The set's JSON, without its pictures.
    PRIMARY KEY (set_key, version)
) STRICT)",
        R"(CREATE TABLE pictures (
    art TEXT PRIMARY KEY, -- Made from the bytes, so that versions and sets share a picture.
    bytes BLOB NOT NULL
) STRICT)",
    };
}

Migration setIdentitiesAndReports() {
    return {
        // See CustomSet for these three. The names are a JSON list.
        "ALTER TABLE custom_sets ADD COLUMN source TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE custom_sets ADD COLUMN wanted_name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE custom_sets ADD COLUMN former_names TEXT NOT NULL DEFAULT '[]'",
        R"(UPDATE custom_sets SET former_names = (
    SELECT json_group_array(DISTINCT json_extract(definition, '$.name'))
    FROM custom_set_versions WHERE set_key = custom_sets.key AND json_valid(definition)))",
        // Both are NULL in a version from schema 2, whose cards are in card_sets too.
        "ALTER TABLE custom_set_versions ADD COLUMN hash TEXT",
        "ALTER TABLE custom_set_versions ADD COLUMN sitting TEXT",
        R"(CREATE TABLE balance_reports (
    key TEXT PRIMARY KEY, -- The set's key, then the hash of the cards that were measured.
    set_key TEXT REFERENCES custom_sets ON DELETE CASCADE, -- NULL for a built-in set.
    report TEXT NOT NULL
) STRICT)",
    };
}

Migration setsOfDecks() {
    // See Deck::setId. No reference to custom_sets: a deck outlives its set, and may come before
    // it.
    return {"ALTER TABLE deck_versions ADD COLUMN card_set TEXT NOT NULL DEFAULT ''"};
}

Migration setVersionNames() {
    return {"ALTER TABLE custom_set_versions ADD COLUMN title TEXT NOT NULL DEFAULT ''"};
}

} // namespace rr::db
