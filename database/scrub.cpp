#include "database/scrub.h"

#include "database/card_set_store.h"
#include "database/set_library.h"
#include "database/tables.h"
#include "engine/core/json.h"

#include <QRegularExpression>
#include <QSet>

#include <set>

namespace rr::db {
namespace {

void scrubDecks(Connection& copy) {
    copy.run("DELETE FROM deck_versions "
             "WHERE deck_id IN (SELECT id FROM decks WHERE removed_at NOTNULL) AND id NOT IN ("
             "SELECT deck_version0 FROM matches WHERE deck_version0 NOTNULL UNION "
             "SELECT deck_version1 FROM matches WHERE deck_version1 NOTNULL)");
    copy.run("DELETE FROM decks WHERE id NOT IN (SELECT deck_id FROM deck_versions)");
    copy.run("UPDATE decks SET tags = '', notes = '', maybe = '' WHERE removed_at NOTNULL");
    copy.run("UPDATE deck_versions SET name = '' "
             "WHERE deck_id IN (SELECT id FROM decks WHERE removed_at NOTNULL)");
}

void scrubLabNotes(Connection& copy) {
    copy.run("DELETE FROM lab_notes "
             "WHERE deck_id IN (SELECT id FROM decks WHERE removed_at NOTNULL)");
}

void scrubSets(Connection& copy) {
    copy.run("DELETE FROM balance_reports "
             "WHERE set_key IN (SELECT key FROM custom_sets WHERE removed_at NOTNULL)");
    copy.run("DELETE FROM custom_sets WHERE removed_at NOTNULL");
    deleteOrphans(copy);

    // Schema 2 also kept a row for each version of a set, by which a record finds its cards.
    std::set<std::size_t> wanted;
    const std::hash<std::string> digest;
    for (const CustomSet& builtIn : withBuiltInSets({}))
        wanted.insert(digest(jsonLine(builtIn.set->json())));
    copy.forEach("SELECT definition FROM custom_set_versions", {},
                 [&](const Row& row) { wanted.insert(digest(textOf(row[0]))); });
    CardSetStore sets(copy);
    for (const Row& row :
         copy.run("SELECT id FROM card_sets WHERE id NOT IN (SELECT set_id FROM runs UNION "
                  "SELECT set_id FROM drafts UNION SELECT set_id FROM matches)")) {
        if (!wanted.contains(digest(jsonLine(sets.at(row[0].toLongLong())->json()))))
            copy.run("DELETE FROM card_sets WHERE id = ?", row);
    }
    deleteOrphans(copy);
}

void scrubPictures(Connection& copy) {
    static const QRegularExpression art(R"x("art":"([^"]*)")x");
    QSet<QString> shown;
    copy.forEach(
        "SELECT definition FROM custom_set_versions UNION ALL SELECT definition FROM cards "
        "UNION ALL SELECT origin FROM custom_sets",
        {}, [&](const Row& row) {
            for (const QRegularExpressionMatch& use : art.globalMatch(row[0].toString()))
                shown << use.captured(1);
        });
    for (const Row& row : copy.run("SELECT art FROM pictures")) {
        if (!shown.contains(row[0].toString()))
            copy.run("DELETE FROM pictures WHERE art = ?", row);
    }
}

void scrubLabels(Connection& copy) {
    copy.run("DELETE FROM match_labels WHERE label NOT IN (SELECT game FROM match_facts "
             "UNION SELECT deck FROM match_facts UNION SELECT foe_deck FROM match_facts "
             "UNION SELECT foe FROM match_facts UNION SELECT name FROM match_facts)");
}

} // namespace

void scrub(Connection& copy) {
    copy.run("PRAGMA foreign_keys = OFF");
    Transaction transaction(copy);
    withoutTriggers(copy, [&] {
        scrubLabNotes(copy);
        scrubDecks(copy);
        scrubSets(copy);
        scrubPictures(copy);
        scrubLabels(copy);
        copy.run(R"(DELETE FROM settings WHERE instr(value, '"/') OR instr(value, '"file:'))");
    });
    transaction.commit();
}

} // namespace rr::db
