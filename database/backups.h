#pragma once

#include <QDateTime>

#include <optional>
#include <vector>

// The copies in a data folder's `backups`.
namespace rr::db {

class Connection;

inline constexpr int kDailyBackups = 7;
inline constexpr int kMigrationBackups = 3;

struct Backup {
    QString file;
    QDateTime madeAt;
};

/// Newest first.
std::vector<Backup> backupsIn(const QString& folder);
/// The newest that this version can read to its end.
std::optional<Backup> newestGoodBackup(const QString& folder);

/// Does nothing if that day has its backup. These two throw Error.
void backUpForDay(Connection& connection, const QString& folder, QDate day);
void backUpBeforeMigration(Connection& connection, const QString& folder, int version);

} // namespace rr::db
