#include "database/data_file.h"

#include "database/backups.h"
#include "database/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QThread>
#include <QUuid>

#include <filesystem>

namespace rr::db {
namespace {

constexpr qint64 kSmallestDatabaseBytes = 512;
/// Checking reads the whole file, which past this size would slow every start.
constexpr qint64 kLargestCheckedBytes = 16 << 20;

void requireWholePages(Connection& connection) {
    const QString verdict = connection.value("PRAGMA quick_check(1)").toString();
    if (verdict != "ok")
        connection.fail(Error::Kind::Damaged, verdict.simplified());
}

/// Writes nothing to the file.
void inspectDataFile(const QString& folder) {
    const QString path = dataFileIn(folder);
    const QFileInfo file(path);
    // An empty file is a first start that was cut short, unless there was ever data to back up.
    if (!file.isFile() || (file.size() == 0 && backupsIn(folder).empty()))
        return;
    // SQLite would take a one-byte file for an empty database, and overwrite it.
    if (file.size() < kSmallestDatabaseBytes)
        throw Error(Error::Kind::Foreign, path);
    // Closing a writable connection folds a log into the file; a read-only one leaves a new log
    // behind.
    const bool hasLog = QFileInfo::exists(path + "-wal");
    Connection connection(path,
                          hasLog ? Connection::Access::ReadOnly : Connection::Access::ReadWrite);
    schemaVersion(connection, latestSchema());
    if (file.size() <= kLargestCheckedBytes)
        requireWholePages(connection);
}

/// SQLite does not wait for the lock that this needs, so two first starts at once take turns here.
void useWriteAheadLog(Connection& connection) {
    const QDeadlineTimer deadline(10'000);
    for (;;) {
        try {
            connection.run("PRAGMA journal_mode = WAL");
            return;
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::Busy || deadline.hasExpired())
                throw;
            QThread::msleep(5);
        }
    }
}

} // namespace

QString dataFileIn(const QString& folder) {
    return QDir(folder).absoluteFilePath("rindring.sqlite");
}

std::unique_ptr<Connection> openDataFile(const QString& folder) {
    if (!QDir().mkpath(folder))
        throw Error(Error::Kind::CannotOpen, dataFileIn(folder), "its folder cannot be made");
    inspectDataFile(folder);
    auto connection = std::make_unique<Connection>(dataFileIn(folder));
    useWriteAheadLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    connection->run("PRAGMA foreign_keys = ON");
    const int version = schemaVersion(*connection, latestSchema());
    if (version > 0 && version < latestSchema())
        backUpBeforeMigration(*connection, folder, version);
    migrate(*connection, migrations());
    return connection;
}

std::unique_ptr<Connection> openInMemory(int version) {
    auto connection = std::make_unique<Connection>(Connection::kInMemory);
    connection->run("PRAGMA foreign_keys = ON");
    migrate(*connection, migrations().first(version - kFirstSchema + 1));
    return connection;
}

int checkedVersionOf(const QString& file) {
    if (!QFileInfo(file).isFile())
        throw Error(Error::Kind::CannotOpen, file, "there is no such file");
    Connection connection(file, Connection::Access::Snapshot);
    const int version = schemaVersion(connection, latestSchema());
    if (version == 0)
        connection.fail(Error::Kind::Foreign);
    requireWholePages(connection);
    return version;
}

void saveCopy(Connection& connection, const QString& file) {
    const QFileInfo target(file);
    const QString draft = target.dir().absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) +
                                                        kUnfinishedCopySuffix);
    const auto tidyUp = qScopeGuard([&] {
        QFile::remove(draft);
        QFile::remove(draft + "-journal");
    });
    try {
        connection.run("VACUUM INTO ?", {draft});
    } catch (const Error& error) {
        throw error.hindersWriting() ? Error(error.kind(), file, error.detail()) : error;
    }
    // Unlike Qt's, this renaming replaces a file in one step.
    std::error_code failure;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), target.filesystemFilePath(),
                            failure);
    if (failure)
        throw Error(Error::Kind::CannotOpen, file, QString::fromStdString(failure.message()));
}

} // namespace rr::db
