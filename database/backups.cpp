#include "database/backups.h"

#include "database/data_file.h"

#include <QDir>

namespace rr::db {
namespace {

/// A younger unfinished copy may be another program's, still being written.
constexpr int kAbandonedAfterSeconds = 3600;

QDir backupFolder(const QString& folder) {
    return {QDir(folder).absoluteFilePath("backups")};
}

void backUp(Connection& connection, const QString& folder, const QString& series,
            const QString& label, int kept) {
    const QDir backups = backupFolder(folder);
    const QString file = backups.filePath(series + label + ".sqlite");
    if (!backups.mkpath("."))
        throw Error(Error::Kind::CannotOpen, file, "its folder cannot be made");
    saveCopy(connection, file);

    QFileInfoList older = backups.entryInfoList({series + "*.sqlite"}, QDir::Files, QDir::Name);
    older.removeAll(QFileInfo(file));
    while (older.size() >= kept)
        QFile::remove(older.takeFirst().filePath());
    for (const QFileInfo& draft :
         backups.entryInfoList({QString("*%1*").arg(kUnfinishedCopySuffix)}, QDir::Files)) {
        if (draft.lastModified().secsTo(QDateTime::currentDateTime()) > kAbandonedAfterSeconds)
            QFile::remove(draft.filePath());
    }
}

} // namespace

std::vector<Backup> backupsIn(const QString& folder) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : backupFolder(folder).entryInfoList({"*.sqlite"}, QDir::Files))
        backups.push_back({file.filePath(), file.lastModified()});
    std::ranges::sort(backups, std::greater{},
                      [](const Backup& backup) { return std::tie(backup.madeAt, backup.file); });
    return backups;
}

std::optional<Backup> newestGoodBackup(const QString& folder) {
    for (const Backup& backup : backupsIn(folder)) {
        try {
            checkedVersionOf(backup.file);
            return backup;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void backUpForDay(Connection& connection, const QString& folder, QDate day) {
    const QString label = day.toString(Qt::ISODate);
    if (!backupFolder(folder).exists("daily-" + label + ".sqlite"))
        backUp(connection, folder, "daily-", label, kDailyBackups);
}

void backUpBeforeMigration(Connection& connection, const QString& folder, int version) {
    backUp(connection, folder, "schema-", QString::number(version).rightJustified(3, '0'),
           kMigrationBackups);
}

} // namespace rr::db
