#pragma once

#include "database/stamp.h"

#include <QDateTime>

#include <stop_token>
#include <vector>

// The copies in a data folder's `backups`.
namespace rr::db {

inline constexpr int kDailyBackups = 7;
/// Of those from before an upgrade, and of those from after an import or a recovery.
inline constexpr int kOtherBackups = 3;

struct Backup {
    QString file;
    QDateTime madeAt;
    Stamp stamp{};
    QString lastSavedAt{}; ///< Puts in order those that have no stamp.
};

bool hasBackups(const QString& folder);
/// The latest data first, by what each holds and not by its name or its file's date.
std::vector<Backup> backupsIn(const QString& folder);
/// The newest that this version can read to its end.
std::optional<Backup> newestGoodBackup(const QString& folder);

/// Whether it holds more than preferences.
bool holdsWork(Connection& connection);

// These throw Error. A copy becomes a backup, and pushes out an older one, only if it reads.

/// Does nothing if that day has its backup, if there is no work to lose, or once stopped.
void backUpForDay(Connection& connection, const QString& folder, QDate day,
                  const std::stop_token& stop = {});
void backUpBeforeMigration(Connection& connection, const QString& folder, int version);
/// No earlier backup holds what an import or a recovery brought.
void backUpNewLineage(Connection& connection, const QString& folder);

} // namespace rr::db
