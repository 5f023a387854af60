#include "database/lab_store.h"

#include "database/connection.h"
#include "database/schema.h"

namespace rr::db {
Migration labNotes() {
    return {R"(CREATE TABLE lab_notes (
    kind INTEGER NOT NULL,
    topic TEXT NOT NULL,
    subject TEXT NOT NULL,
    deck_id INTEGER REFERENCES decks,
    saved_at TEXT NOT NULL,
    note TEXT NOT NULL, -- JSON.
    PRIMARY KEY (kind, topic, subject)
) STRICT)"};
}

void LabStore::put(const Key& key, const std::string& note, qint64 deck) {
    const int kind = static_cast<int>(key.kind);
    Transaction transaction(connection_);
    connection_.run(
        "REPLACE INTO lab_notes VALUES (?, ?, ?, (SELECT id FROM decks WHERE id = ?), ?, ?)",
        {kind, sqlText(key.topic), sqlText(key.subject), deck, timestampNow(), sqlText(note)});
    connection_.run("DELETE FROM lab_notes WHERE rowid IN (SELECT rowid FROM lab_notes "
                    "WHERE kind = ? ORDER BY saved_at DESC, rowid DESC LIMIT -1 OFFSET ?)",
                    {kind, key.kind >= Kind::Notebook ? kNotebooksKept : kResultsKept});
    transaction.commit();
}

std::string LabStore::find(const Key& key) {
    return textOf(
        connection_.value("SELECT note FROM lab_notes WHERE kind = ? AND topic = ? AND subject = ?",
                          {static_cast<int>(key.kind), sqlText(key.topic), sqlText(key.subject)}));
}

std::vector<std::string> LabStore::onTopic(Kind kind, const std::string& topic) {
    std::vector<std::string> notes;
    connection_.forEach("SELECT note FROM lab_notes WHERE kind = ? AND topic = ? "
                        "ORDER BY saved_at DESC, rowid DESC",
                        {static_cast<int>(kind), sqlText(topic)},
                        [&](const Row& row) { notes.push_back(textOf(row[0])); });
    return notes;
}

} // namespace rr::db
