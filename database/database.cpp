#include "database/database.h"

#include "database/connection.h"
#include "database/schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QStandardPaths>
#include <QThread>

namespace rr::db {
namespace {

constexpr qint64 kSmallestDatabaseBytes = 512;
/// Checking reads the whole file, which past this size would slow every start.
constexpr qint64 kLargestCheckedBytes = 16 << 20;

/// Throws unless the file is empty, or is ours, whole and not too new. Writes nothing to it.
void inspectFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || file.size() == 0)
        return;
    // SQLite would take a one-byte file for an empty database, and overwrite it.
    if (file.size() < kSmallestDatabaseBytes)
        throw Error(Error::Kind::Foreign, path);
    // Closing a writable connection folds a log into the file; a read-only one leaves a new log
    // behind.
    const bool hasLog = QFileInfo::exists(path + "-wal");
    Connection connection(path,
                          hasLog ? Connection::Access::ReadOnly : Connection::Access::ReadWrite);
    schemaVersion(connection, static_cast<int>(migrations().size()));
    if (file.size() <= kLargestCheckedBytes) {
        const QString verdict = connection.value("PRAGMA quick_check(1)").toString();
        if (verdict != "ok")
            connection.fail(Error::Kind::Damaged, verdict.simplified());
    }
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

std::unique_ptr<Connection> connectTo(const QString& folder) {
    QString path = Connection::kInMemory;
    if (!folder.isEmpty()) {
        path = Database::fileIn(folder);
        if (!QDir().mkpath(folder))
            throw Error(Error::Kind::CannotOpen, path, "its folder cannot be made");
        inspectFile(path);
    }
    auto connection = std::make_unique<Connection>(path);
    useWriteAheadLog(*connection);
    connection->run("PRAGMA synchronous = FULL");
    connection->run("PRAGMA foreign_keys = ON");
    migrate(*connection, migrations());
    return connection;
}

} // namespace

Database::Database(const QString& folder)
    : connection_(connectTo(folder)), sets_(*connection_), customSets_(*connection_, sets_),
      decks_(*connection_), matches_(*connection_, sets_), learning_(*connection_, matches_),
      settings_(*connection_) {
    for (const GameId game : kGames)
        sets_.put(*CardSet::builtIn(game));
}

Database::~Database() = default;

QString Database::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rindring";
}

QString Database::fileIn(const QString& folder) {
    return QDir(folder).absoluteFilePath("rindring.sqlite");
}

} // namespace rr::db
