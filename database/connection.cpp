#include "database/connection.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>

#include <atomic>

namespace rr::db {
namespace {

/// By SQLite's primary result code, which is the low byte of the extended one.
Error::Kind kindOf(const QSqlError& error) {
    using enum Error::Kind;
    // Past a quota, or with no room for the lock file: SQLITE_IOERR_WRITE, _FSYNC, _DIR_FSYNC,
    // _SHMOPEN and _SHMSIZE.
    const int code = error.nativeErrorCode().toInt();
    if (code == 778 || code == 1034 || code == 1290 || code == 4618 || code == 4874)
        return DiskFull;
    if (code == 8458) // SQLITE_IOERR_CORRUPTFS
        return Damaged;
    switch (code & 0xFF) {
    case 5: return Busy;
    case 8: return ReadOnly;
    case 10: return DiskFault;
    case 11: return Damaged;
    case 13: return DiskFull;
    case 14: return CannotOpen;
    case 26: return Foreign;
    default: return Other;
    }
}

QString detailOf(const QSqlError& error) {
    return error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
}

QString newConnectionName() {
    static std::atomic<int> made = 0;
    return QString("rindring-%1").arg(++made);
}

QString fileUri(const QString& path) {
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded);
}

bool isWrite(const QString& sql) {
    const QStringView start = QStringView(sql).trimmed();
    return start.startsWith(u"INSERT") || start.startsWith(u"UPDATE") ||
           start.startsWith(u"DELETE") || start.startsWith(u"REPLACE");
}

} // namespace

Connection::Connection(QString path, Access access)
    : path_(std::move(path)), name_(newConnectionName()) {
    QSqlDatabase::addDatabase("QSQLITE", name_);
    try {
        if (access == Access::Snapshot)
            openSnapshot();
        else
            open(address(), access);
    } catch (const Error&) {
        QSqlDatabase::removeDatabase(name_);
        throw;
    }
}

Connection::~Connection() {
    QSqlDatabase::removeDatabase(name_);
}

QString Connection::address() const {
    // Connections share it only under one VFS, and an ATTACH would otherwise inherit its own.
    return path_ == kInMemory ? "file:" + name_ + "?mode=memory&cache=shared&vfs=unix" : path_;
}

void Connection::open(const QString& address, Access access) {
    QSqlDatabase database = QSqlDatabase::database(name_, false);
    database.close();
    database.setDatabaseName(address);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=10000;QSQLITE_OPEN_URI") +
                               (access != Access::ReadWrite ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!database.open())
        fail(Error::Kind::CannotOpen, detailOf(database.lastError()));
    // Sorting must not need room on a disk that is full.
    execute("PRAGMA temp_store = MEMORY", {});
}

void Connection::openSnapshot() {
    if (!QFileInfo::exists(companionOf(path_, "-wal")) &&
        !QFileInfo::exists(companionOf(path_, "-journal"))) {
        open(fileUri(path_) + "?immutable=1", Access::Snapshot);
        return;
    }
    try {
        open(fileUri(path_), Access::Snapshot);
        execute("PRAGMA schema_version", {});
    } catch (const Error& error) {
        if (!error.blocksWriting() || error.kind() == Error::Kind::Busy)
            throw;
        // With no locks and in exclusive mode, SQLite indexes the log in memory, not in `-shm`.
        open(fileUri(path_) + "?vfs=unix-none", Access::Snapshot);
        execute("PRAGMA locking_mode = EXCLUSIVE", {});
    }
}

QList<Row> Connection::run(const QString& sql, const QVariantList& values) {
    QList<Row> rows;
    forEach(sql, values, [&rows](Row row) { rows.append(std::move(row)); });
    return rows;
}

void Connection::forEach(const QString& sql, const QVariantList& values,
                         const std::function<void(Row)>& take) {
    if (!guard_ || inTransaction_ || !isWrite(sql)) {
        execute(sql, values, take);
        return;
    }
    Transaction transaction(*this);
    execute(sql, values, take);
    transaction.commit();
}

void Connection::execute(const QString& sql, const QVariantList& values,
                         const std::function<void(Row)>& take) {
    QSqlQuery query(QSqlDatabase::database(name_, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (query.exec()) {
            const int columns = query.record().count();
            while (take && query.next()) {
                Row row;
                row.reserve(columns);
                for (int column = 0; column < columns; ++column)
                    row.append(query.value(column));
                take(std::move(row));
            }
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid()) {
        if (refusal_ && kindOf(error) == Error::Kind::ReadOnly)
            throw Error(*refusal_);
        fail(kindOf(error), detailOf(error));
    }
}

QVariant Connection::value(const QString& sql, const QVariantList& values) {
    return run(sql, values).value(0).value(0);
}

qint64 Connection::insert(const QString& sql, const QVariantList& values) {
    run(sql, values);
    return value("SELECT last_insert_rowid()").toLongLong();
}

void Connection::swap(Connection& other) noexcept {
    path_.swap(other.path_);
    name_.swap(other.name_);
    guard_.swap(other.guard_);
}

void Connection::guardWrites(std::function<void(Connection&)> check) {
    guard_ = std::move(check);
}

void Connection::refuseWrites(const Error& reason) {
    run("PRAGMA query_only = ON");
    refusal_ = reason;
}

void Connection::fail(Error::Kind kind, const QString& detail) const {
    throw Error(kind, path_, detail);
}

Transaction::Transaction(Connection& connection) : connection_(connection) {
    connection_.run("BEGIN IMMEDIATE");
    connection_.inTransaction_ = true;
    if (!connection_.guard_)
        return;
    try {
        connection_.guard_(connection_);
        changesBefore_ = connection_.value("SELECT total_changes()");
    } catch (const Error&) {
        rollBack();
        throw;
    }
}

Transaction::~Transaction() {
    if (!committed_)
        rollBack();
}

void Transaction::rollBack() noexcept {
    connection_.inTransaction_ = false;
    try {
        connection_.run("ROLLBACK");
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // After some failures, such as a full disk, SQLite has rolled back by itself.
    }
}

void Transaction::commit() {
    if (connection_.guard_)
        connection_.run("UPDATE stamp SET changes = changes + 1 WHERE total_changes() > ?",
                        {changesBefore_});
    connection_.run("COMMIT");
    connection_.inTransaction_ = false;
    committed_ = true;
}

Reading::Reading(Connection& connection) : connection_(connection) {
    connection_.run("SAVEPOINT reading");
}

Reading::~Reading() {
    try {
        connection_.run("RELEASE reading");
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // A read that failed may have ended it already.
    }
}

QString companionOf(const QString& path, const char* suffix) {
    const QString target = QFileInfo(path).canonicalFilePath();
    return (target.isEmpty() ? path : target) + suffix;
}

QString sqlText(std::string_view text) {
    return text.empty() ? QString("") : QString::fromUtf8(QByteArrayView(text));
}

std::string textOf(const QVariant& value) {
    return value.toString().toStdString();
}

QString timestampNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

} // namespace rr::db
