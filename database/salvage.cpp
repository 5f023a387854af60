#include "database/salvage.h"

#include "database/card_set_store.h"
#include "database/data_file.h"
#include "database/folder.h"
#include "database/match_filter.h"
#include "database/schema.h"

#include <QFileInfo>

namespace rr::db {
namespace {

/// More than the rows of one page. Past it, the search for the next row that reads takes strides.
constexpr int kRowsTriedOneByOne = 1000;
/// Far past any id that is in use.
constexpr qint64 kLastRowid = qint64{1} << 40;

void copyBytes(const QString& from, const QString& to) {
    constexpr qint64 kBlockBytes = 1 << 20;
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly))
        throw Error(Error::Kind::CannotOpen, from, source.errorString());
    if (!target.open(QIODevice::WriteOnly))
        throw Error(Error::Kind::ReadOnly, from, target.errorString());
    for (qint64 at = 0; at < source.size(); at += kBlockBytes) {
        // What a failing disk cannot read becomes zeros.
        source.seek(at);
        const QByteArray block =
            source.read(kBlockBytes).leftJustified(std::min(kBlockBytes, source.size() - at), '\0');
        if (target.write(block) != block.size() || !target.flush())
            throw Error(Error::Kind::DiskFull, from);
    }
}

/// Rewrites the fields that are the same in all our files: see sqlite.org/fileformat.html, 1.3.
void mendHeader(const QString& path) {
    const std::array<std::pair<int, QByteArray>, 5> fields{{
        {0, QByteArray("SQLite format 3\0", 16)},
        {16, QByteArray::fromHex("1000 02 02 00 40 20 20")}, // Page size, formats and fractions.
        {28, QByteArray(12, '\0')}, // No stated size, as the file may be cut off; no free pages.
        {44, QByteArray::fromHex("00000004 00000000 00000000 00000001")}, // Schema format, UTF-8.
        {64, QByteArray(4, '\0')},
    }};
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite))
        return;
    for (const auto& [at, bytes] : fields) {
        file.seek(at);
        file.write(bytes);
    }
}

/// Whether `read` met no damage. Running out of room must not pass for damage.
bool reads(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        if (error.kind() == Error::Kind::DiskFull)
            throw;
        return false;
    }
}

/// The number in the header may be what is damaged, so the tables that are there count too.
int likelyVersion(Connection& damaged, const QStringList& names) {
    const int stated = damaged.value("PRAGMA user_version").toInt();
    int version = stated > kFirstSchema && stated <= latestSchema() ? stated : kFirstSchema;
    for (int later = version + 1; later <= latestSchema(); ++later) {
        if (std::ranges::any_of(tablesAt(later), [&](const Table& table) {
                return names.contains(table.name) && !schemaAt(later - 1).contains(table.name);
            }))
            version = later;
    }
    return version;
}

/// Gives `take` the rows on both sides of each damaged place. Returns whether there was none.
bool readAround(Connection& damaged, const Table& table, const std::function<void(Row)>& take) {
    if (!table.hasRowid) {
        const QString select = "SELECT * FROM " + table.name + " NOT INDEXED";
        if (reads([&] { damaged.forEach(select, {}, take); }))
            return true;
        const QString backwards = table.keyColumns().replace(",", " DESC,") + " DESC";
        reads([&] { damaged.forEach(select + " ORDER BY " + backwards, {}, take); });
        return false;
    }
    qint64 next = 0;
    qint64 misses = 0;
    const auto readOn = [&] {
        damaged.forEach("SELECT rowid, * FROM " + table.name + " WHERE rowid >= ? ORDER BY rowid",
                        {next}, [&](Row row) {
                            if (const qint64 id = row.takeFirst().toLongLong();
                                id >= next && id < kLastRowid) {
                                next = id + 1;
                                misses = 0;
                            }
                            take(std::move(row));
                        });
    };
    bool isWhole = true;
    while (next < kLastRowid && !reads(readOn)) {
        isWhole = false;
        const qint64 stride = misses < kRowsTriedOneByOne ? 1 : misses / 8;
        next += stride;
        misses += stride;
    }
    return isWhole;
}

/// A table that reads whole replaces the backup's, so that what was deleted stays so.
bool takeTable(Connection& damaged, const Table& table, Connection& rows) {
    rows.run("DELETE FROM main." + table.name);
    bool allFit = true;
    const bool allRead = readAround(damaged, table, [&](const Row& row) {
        allFit &= reads([&] { rows.run("REPLACE" + table.intoValues(), row); });
    });
    return allRead && allFit;
}

void restoreFromBackup(Connection& rows, const QString& table, const QString& condition,
                       const Row& values = {}) {
    rows.run(QString("REPLACE INTO main.%1 SELECT * FROM backup.%1 WHERE %2").arg(table, condition),
             values);
}

/// Takes the backup's copy of each row that the game cannot read, and drops those that still fail.
/// Returns whether there was none.
bool mendFlaws(Connection& rows) {
    std::vector<Flaw> flaws = flawsIn(rows);
    const bool wasSound = flaws.empty();
    for (const Flaw& flaw : flaws) {
        restoreFromBackup(rows, flaw.table->name, flaw.table->matching(flaw.table->key), flaw.key);
        if (flaw.table->name == "matches")
            restoreFromBackup(rows, "match_records", "match_id = ?", flaw.key);
    }
    // The built-in cards need no backup.
    CardSetStore(rows).putBuiltIn();
    // Each round may bare another: a card, then its set, then that set's matches.
    for (int round = 0; round < 3 && !(flaws = flawsIn(rows)).empty(); ++round) {
        for (const Flaw& flaw : flaws) {
            const QString& name = flaw.table->name;
            rows.run((flaw.cure.isEmpty() ? "DELETE FROM main." + name
                                          : "UPDATE main." + name + " SET " + flaw.cure) +
                         " WHERE " + flaw.table->matching(flaw.table->key),
                     flaw.key);
        }
    }
    return wasSound;
}

/// Makes rows of two ages agree with each other.
void reconcile(Connection& rows, const QStringList& torn) {
    if (torn.contains("match_records"))
        restoreFromBackup(rows, "matches",
                          "id IN (SELECT match_id FROM main.match_records NATURAL JOIN "
                          "backup.match_records)");
    if (torn.contains("deck_cards"))
        rows.run("DELETE FROM main.deck_versions WHERE id NOT IN (SELECT version_id FROM "
                 "main.deck_cards UNION SELECT id FROM backup.deck_versions)");
    // A deck whose own row is lost keeps its cards, under a name of ours.
    if (torn.contains("decks"))
        rows.run("INSERT OR IGNORE INTO main.decks (id, game, name, name_key) "
                 "SELECT deck_id, game, 'Deck ' || deck_id, 'deck ' || deck_id "
                 "FROM main.deck_versions v JOIN main.deck_cards ON version_id = v.id "
                 "JOIN main.cards USING (card_id) JOIN main.card_sets s ON s.id = set_id");
    rows.run("DELETE FROM main.decks WHERE id NOT IN (SELECT deck_id FROM main.deck_versions)");
    rows.run("DELETE FROM main.custom_sets "
             "WHERE key NOT IN (SELECT set_key FROM main.custom_set_versions)");
}

void recount(Connection& rows) {
    rows.run("DELETE FROM main.match_facts");
    rows.run(insertMatchFacts());
    // As noteModeOutcome would, or a run or a draft would wait for ever on a match that has ended.
    rows.run("INSERT OR IGNORE INTO main.mode_outcomes "
             "SELECT key, iif(assisted, min(outcome, ?), outcome) FROM main.match_facts "
             "JOIN main.matches ON id = match_id WHERE instr(key, '/') AND ending NOTNULL",
             {static_cast<int>(Outcome::Drawn)});
}

Salvage salvageCopy(Connection& damaged, const std::optional<Backup>& backup) {
    // It lets SQLite pass over a statement of the schema that no longer parses.
    damaged.run("PRAGMA writable_schema = ON");
    QStringList names;
    reads([&] {
        damaged.forEach("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE TABLE%'", {},
                        [&](const Row& row) { names << row[0].toString(); });
    });
    const int version = likelyVersion(damaged, names);
    std::optional<Stamp> stamp;
    if (version == kFirstSchema || names.contains("stamp"))
        reads([&] { stamp = stampOf(damaged); });

    Salvage found;
    found.usedBackup = backup && (!stamp || stamp->lineage == backup->stamp.lineage);
    if (names.isEmpty() || (found.usedBackup && stamp && stamp->changes < backup->stamp.changes))
        return {};
    const std::unique_ptr<Connection> older =
        found.usedBackup ? loadTables(backup->file, Extras::Any, version) : openInMemory(version);
    found.rows = openInMemory(version);
    Connection& rows = *found.rows;
    rows.run("PRAGMA foreign_keys = OFF");
    QStringList torn;
    {
        const Attachment attached(rows, *older, "backup");
        Transaction transaction(rows);
        withoutTriggers(rows, [&] {
            for (const Table& table : tablesAt(version)) {
                if (names.contains(table.name) && takeTable(damaged, table, rows))
                    continue;
                torn << table.name;
                rows.run(QString("INSERT OR IGNORE INTO main.%1 SELECT * FROM backup.%1")
                             .arg(table.name));
            }
            reconcile(rows, torn);
        });
        transaction.commit();
    }
    migrate(rows, migrations());
    migrate(*older, migrations());
    {
        const Attachment attached(rows, *older, "backup");
        const bool wasSound = mendFlaws(rows);
        Transaction transaction(rows);
        withoutTriggers(rows, [&] {
            reconcile(rows, {});
            // The rest is worked out from the matches, or tells nothing about the user.
            for (const char* derived : {"match_facts", "match_labels", "match_cards", "stamp"})
                torn.removeAll(derived);
            found.isWhole = !deleteOrphans(rows) && wasSound && torn.isEmpty();
        });
        recount(rows);
        transaction.commit();
    }
    requireWholeTables(rows);
    requireReadableRows(rows);
    return holdsWork(rows) || found.isWhole ? std::move(found) : Salvage();
}

} // namespace

Salvage salvage(const QString& folder, const std::optional<Backup>& backup) {
    const QString file = dataFileIn(folder);
    if (!QFileInfo(file).isFile())
        return {};
    const PartFile part(folder, file);
    copyBytes(file, part.path());
    for (const char* suffix : {"-wal", "-journal"}) {
        if (QFileInfo::exists(companionOf(file, suffix)))
            copyBytes(companionOf(file, suffix), part.path() + suffix);
    }
    mendHeader(part.path());
    Salvage found;
    try {
        reads([&] {
            Connection damaged(part.path());
            found = salvageCopy(damaged, backup);
        });
    } catch (const Error& error) {
        throw Error(error.kind(), file, error.detail());
    }
    return found;
}

} // namespace rr::db
