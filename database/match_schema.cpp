#include "database/schema.h"

#include "database/connection.h"
#include "engine/match/record.h"

namespace rr::db {
namespace {

/// As withoutLocalPath does. rtrim leaves what comes up to the last slash.
Migration stripLocalPaths(Seat seat) {
    const QString hasPath = QString("player%1 GLOB '*:net=*/*'").arg(seat);
    const QString stripped = QString("substr(player%1, 1, instr(player%1, ':net=') + 4) || "
                                     "substr(player%1, length(rtrim(player%1, "
                                     "replace(player%1, '/', ''))) + 1)")
                                 .arg(seat);
    // SQL cannot work out a digest, and 0 stands for an unknown one.
    return {QString("UPDATE match_records SET digest = 0, "
                    "record = json_set(record, '$.seats[%1].player', %2) "
                    "FROM matches WHERE id = match_id AND %3 AND json_valid(record)")
                .arg(QString::number(seat), stripped, hasPath),
            QString("UPDATE matches SET player%1 = %2 WHERE %3")
                .arg(QString::number(seat), stripped, hasPath)};
}

/// An imported record's date was once stored as it came: with any offset, or no date at all.
Migration mendDates() {
    const QString asUtc = "strftime('%Y-%m-%dT%H:%M:%SZ', started_at)";
    return {
        ("UPDATE matches SET started_at = "
         "substr(started_at, 1, length(started_at) - 2) || ':' || substr(started_at, -2) "
         "WHERE started_at GLOB '*:*[-+][0-9][0-9][0-9][0-9]'"),
        ("UPDATE matches SET started_at = started_at || ':00' "
         "WHERE started_at GLOB '*:*[-+][0-9][0-9]'"),
        "UPDATE matches SET started_at = coalesce(iif(started_at LIKE '____-%', " + asUtc +
            ", NULL), saved_at) WHERE started_at NOT LIKE '____-__-__T__:__:__%Z' OR " + asUtc +
            " IS NULL",
    };
}

} // namespace

QString insertMatchFacts() {
    return "INSERT INTO match_facts SELECT facts.*, "
           "coalesce(CAST(strftime('%s', started_at) AS INTEGER), 0) "
           "FROM facts_of_matches facts JOIN matches ON id = match_id";
}

Migration matchChanges() {
    const QString addFacts = insertMatchFacts();
    const QString refresh = " DELETE FROM match_facts WHERE match_id = new.id; " + addFacts +
                            " WHERE match_id = new.id; END";
    // The triggers go first, or these updates would drop the matches' reviews.
    Migration steps{
        "DROP TRIGGER match_added",
        "DROP TRIGGER match_changed",
        // A match that is never rated, such as one played on from a review.
        "ALTER TABLE matches ADD COLUMN practice INTEGER NOT NULL DEFAULT 0",
        // The user has lost it, even if they then took that back.
        "ALTER TABLE matches ADD COLUMN was_lost INTEGER NOT NULL DEFAULT 0",
        // These were played on the understanding that they would not count.
        "UPDATE matches SET practice = 1 WHERE assisted",
    };
    steps += stripLocalPaths(0) + stripLocalPaths(1) + mendDates();
    steps += Migration{
        "DELETE FROM match_facts",
        "ALTER TABLE match_facts ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0", // Unix time.
        addFacts,
        "CREATE INDEX match_facts_by_date ON match_facts (played_at)",
        "CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN" + refresh,
        "CREATE TRIGGER match_changed AFTER UPDATE ON matches BEGIN "
        "DELETE FROM match_cards WHERE match_id = new.id; "
        "DELETE FROM reviews WHERE match_id = new.id;" +
            refresh,
    };
    for (const GameId game : kGames)
        steps << QString("INSERT OR IGNORE INTO rated_sets VALUES ('%1')")
                     .arg(sqlText(firstSetHash(game)));
    return steps;
}

} // namespace rr::db
