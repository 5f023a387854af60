#include "database/backups.h"

#include "database/data_file.h"
#include "database/folder.h"
#include "database/schema.h"

#include <QDir>

namespace rr::db {
namespace {

QDir backupFolder(const QString& folder) {
    return {QDir(folder).absoluteFilePath("backups"), "*.sqlite", QDir::Name, QDir::Files};
}

/// One that does not open counts as older than any other.
Backup describeBackup(const QFileInfo& file) {
    Backup backup{file.filePath(), file.lastModified()};
    try {
        Connection connection(backup.file, Connection::Access::Snapshot);
        requireOurSchema(connection, Extras::Any);
        backup.stamp = stampOf(connection);
        if (!backup.stamp.copiedAt.isEmpty())
            backup.madeAt =
                QDateTime::fromString(backup.stamp.copiedAt, Qt::ISODateWithMs).toLocalTime();
        if (backup.stamp.changes == 0)
            backup.lastSavedAt =
                connection
                    .value("SELECT max(saved_at) FROM (SELECT saved_at FROM matches UNION ALL "
                           "SELECT saved_at FROM deck_versions UNION ALL "
                           "SELECT saved_at FROM custom_set_versions)")
                    .toString();
    } catch (const Error&) {
        backup.stamp.changes = -1;
    }
    return backup;
}

void backUp(Connection& connection, const QString& folder, const QString& series,
            const QString& label, int kept, const std::stop_token& stop = {}) {
    const QDir backups = backupFolder(folder);
    const QString file = backups.filePath(series + label + ".sqlite");
    makeFolder(backups.path());
    PartFile part(backups.path(), dataFileIn(folder));
    asDamageTo(dataFileIn(folder), [&] {
        part.fillFrom(connection);
        Connection copy(part.path());
        copy.run("PRAGMA journal_mode = OFF");
        requireWholeTables(copy);
        if (hasStamp(copy))
            copy.run("UPDATE stamp SET copied_at = ?", {timestampNow()});
        if (schemaVersion(copy, latestSchema()) == latestSchema())
            requireReadableRows(copy, stop);
    });
    if (stop.stop_requested())
        return;
    part.keepAs(file);

    int count = 1;
    for (const Backup& older : backupsIn(folder)) {
        if (older.file != file && QFileInfo(older.file).fileName().startsWith(series) &&
            ++count > kept)
            QFile::remove(older.file);
    }
}

} // namespace

bool hasBackups(const QString& folder) {
    return !backupFolder(folder).entryList().isEmpty();
}

std::vector<Backup> backupsIn(const QString& folder) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : backupFolder(folder).entryInfoList())
        backups.push_back(describeBackup(file));
    std::ranges::sort(backups, std::greater{}, [](const Backup& backup) {
        return std::tie(backup.stamp.changes, backup.lastSavedAt, backup.stamp.copiedAt,
                        backup.file);
    });
    return backups;
}

std::optional<Backup> newestGoodBackup(const QString& folder) {
    for (const Backup& backup : backupsIn(folder)) {
        try {
            loadProfile(backup.file, Extras::Any);
            return backup;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

bool holdsWork(Connection& connection) {
    return connection
        .value("SELECT EXISTS (SELECT 1 FROM decks UNION ALL SELECT 1 FROM matches UNION ALL "
               "SELECT 1 FROM custom_sets UNION ALL SELECT 1 FROM solved_puzzles UNION ALL "
               "SELECT 1 FROM ladder_wins UNION ALL SELECT 1 FROM remote_sets UNION ALL "
               "SELECT 1 FROM runs UNION ALL "
               "SELECT 1 FROM drafts UNION ALL "
               "SELECT 1 FROM deeds UNION ALL "
               "SELECT 1 FROM settings WHERE key = 'lessonsDone')")
        .toBool();
}

void backUpForDay(Connection& connection, const QString& folder, QDate day,
                  const std::stop_token& stop) {
    const QString label = day.toString(Qt::ISODate);
    const QFileInfo file(backupFolder(folder).filePath("daily-" + label + ".sqlite"));
    // An empty backup would in time push out those worth having.
    if ((!file.exists() || describeBackup(file).stamp.changes < 0) && holdsWork(connection))
        backUp(connection, folder, "daily-", label, kDailyBackups, stop);
}

void backUpBeforeMigration(Connection& connection, const QString& folder, int version) {
    backUp(connection, folder, "schema-", QString::number(version).rightJustified(3, '0'),
           kOtherBackups);
}

void backUpNewLineage(Connection& connection, const QString& folder) {
    if (holdsWork(connection))
        backUp(connection, folder, "restored-",
               QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"), kOtherBackups);
}

} // namespace rr::db
