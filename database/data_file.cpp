#include "database/data_file.h"

#include "database/backups.h"
#include "database/folder.h"
#include "database/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QStorageInfo>
#include <QThread>

#include <fcntl.h>
#include <unistd.h>

namespace rr::db {
namespace {

constexpr qint64 kSmallestDatabaseBytes = 512;

bool mayWrite(const QString& path) {
    return ::faccessat(AT_FDCWD, QFile::encodeName(path).constData(), W_OK, AT_EACCESS) == 0;
}

/// SQLite gives these the mode that the file had, and they stay read-only after it no longer is.
void unlockCompanions(const QString& path) {
    for (const char* suffix : {"-wal", "-shm"}) {
        const QString companion = companionOf(path, suffix);
        if (QFileInfo::exists(companion) && !mayWrite(companion) && mayWrite(path))
            QFile::setPermissions(companion, QFile::permissions(path));
    }
}

/// SQLite takes a header that names an unknown format for a read-only file.
void requireWritableHeader(Connection& connection) {
    const QString& path = connection.path();
    connection.run("PRAGMA busy_timeout = 0");
    try {
        const Transaction probe(connection);
    } catch (const Error& error) {
        const auto allows = [](const QString& file) {
            return mayWrite(file) || !QFileInfo::exists(file);
        };
        if (error.kind() == Error::Kind::ReadOnly && mayWrite(path) &&
            mayWrite(QFileInfo(path).canonicalPath()) && allows(companionOf(path, "-wal")) &&
            allows(companionOf(path, "-shm")))
            connection.fail(Error::Kind::Damaged, "its header is wrong");
    }
}

/// Changes none of the file's data.
void inspectDataFile(const QString& folder) {
    finishSwap(folder);
    const QString path = dataFileIn(folder);
    const QFileInfo file(path);
    // An empty file is a first start that was cut short, unless there was ever data to back up.
    if (file.size() == 0 && !hasBackups(folder))
        return;
    if (!file.exists())
        throw Error(Error::Kind::Missing, path);
    if (!file.isFile())
        throw Error(Error::Kind::CannotOpen, path, "it is not a file");
    // SQLite would take a one-byte file for an empty database, and overwrite it.
    if (file.size() < kSmallestDatabaseBytes)
        throw Error(Error::Kind::Foreign, path);
    unlockCompanions(path);
    asDamageTo(path, [&] {
        {
            // Closing a writable connection folds a log into the file; a read-only one leaves a
            // new log behind.
            const bool hasLog = QFileInfo::exists(companionOf(path, "-wal"));
            Connection connection(path, hasLog ? Connection::Access::ReadOnly
                                               : Connection::Access::ReadWrite);
            if (requireOurSchema(connection, Extras::Any) == 0 && hasBackups(folder))
                connection.fail(Error::Kind::Damaged, "it is empty");
            if (file.size() <= kLargestCheckedAtStart)
                requireWholePages(connection);
        }
        Connection connection(path);
        requireWritableHeader(connection);
    });
}

/// The log's index is shared memory, which another machine cannot see. A journal needs only locks.
bool isOnNetwork(const QString& path) {
    static const QByteArrayList kinds{"nfs",  "nfs4", "cifs",   "smb3",       "smbfs",         "9p",
                                      "ceph", "afs",  "lustre", "fuse.sshfs", "fuse.glusterfs"};
    return kinds.contains(QStorageInfo(path).fileSystemType());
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

bool wasUsed(const QString& folder) {
    return QFileInfo::exists(dataFileIn(folder)) || hasBackups(folder) || hasUnfinishedSwap(folder);
}

std::unique_ptr<Connection> openDataFile(const QString& folder) {
    makeFolder(folder);
    inspectDataFile(folder);
    const QString path = dataFileIn(folder);
    makeFileLike(path, {});
    auto connection = std::make_unique<Connection>(path);
    if (isOnNetwork(path))
        connection->run("PRAGMA journal_mode = DELETE");
    else
        useWriteAheadLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    connection->run("PRAGMA foreign_keys = ON");
    const int version = schemaVersion(*connection, latestSchema());
    if (version > 0 && version < latestSchema())
        backUpBeforeMigration(*connection, folder, version);
    asDamageTo(path, [&] { migrate(*connection, migrations()); });
    return connection;
}

void requireWholeFile(const QString& file) {
    asDamageTo(file, [&] {
        Connection connection(file, Connection::Access::ReadOnly);
        requireWholePages(connection);
    });
}

std::optional<Error> damageIn(const QString& folder) {
    const QString path = dataFileIn(folder);
    try {
        inspectDataFile(folder);
        if (QFileInfo(path).size() == 0)
            return std::nullopt;
        asDamageTo(path, [&] {
            if (Connection(path, Connection::Access::Snapshot).value("PRAGMA user_version") != 0)
                loadProfile(path, Extras::Any);
        });
        return std::nullopt;
    } catch (const Error& error) {
        if (!error.meansDamage())
            throw;
        return error;
    }
}

std::unique_ptr<Connection> loadTables(const QString& file, Extras extras, int version) {
    if (!QFileInfo(file).isFile())
        throw Error(Error::Kind::CannotOpen, file,
                    QFileInfo::exists(file) ? "it is not a file" : "there is no such file");
    std::unique_ptr<Connection> loaded;
    asDamageTo(file, [&] {
        Connection source(file, Connection::Access::Snapshot);
        if (requireOurSchema(source, extras) == 0)
            source.fail(Error::Kind::Foreign);
        requireWholeTables(source);
        loaded = copyInMemory(source);
        migrate(*loaded, migrations().first(version - kFirstSchema + 1));
    });
    return loaded;
}

std::unique_ptr<Connection> loadProfile(const QString& file, Extras extras) {
    std::unique_ptr<Connection> loaded = loadTables(file, extras, latestSchema());
    asDamageTo(file, [&] { requireReadableRows(*loaded); });
    return loaded;
}

} // namespace rr::db
