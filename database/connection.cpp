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
    // Past a quota, or with no room for the lock file: SQLITE_IOERR_WRITE, _SHMOPEN and _SHMSIZE.
    const int code = error.nativeErrorCode().toInt();
    if (code == 778 || code == 4618 || code == 4874)
        return DiskFull;
    switch (code & 0xFF) {
    case 5: return Busy;
    case 8: return ReadOnly;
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

} // namespace

Connection::Connection(QString path, Access access)
    : path_(std::move(path)), name_(newConnectionName()) {
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
        database.setDatabaseName(access == Access::Snapshot ? snapshotUri(path_) : path_);
        database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=10000;QSQLITE_OPEN_URI") +
                                   (access != Access::ReadWrite ? ";QSQLITE_OPEN_READONLY" : ""));
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(name_);
    fail(Error::Kind::CannotOpen, detailOf(error));
}

Connection::~Connection() {
    QSqlDatabase::removeDatabase(name_);
}

QList<Row> Connection::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(name_, false));
    query.setForwardOnly(true);
    QList<Row> rows;
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (query.exec()) {
            const int columns = query.record().count();
            while (query.next()) {
                Row& row = rows.emplace_back();
                row.reserve(columns);
                for (int column = 0; column < columns; ++column)
                    row.append(query.value(column));
            }
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid()) {
        if (refusal_ && kindOf(error) == Error::Kind::ReadOnly)
            throw Error(*refusal_);
        fail(kindOf(error), detailOf(error));
    }
    return rows;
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
}

Transaction::~Transaction() {
    if (committed_)
        return;
    try {
        connection_.run("ROLLBACK");
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // After some failures, such as a full disk, SQLite has rolled back by itself.
    }
}

void Transaction::commit() {
    connection_.run("COMMIT");
    committed_ = true;
}

QString snapshotUri(const QString& path) {
    const bool hasLog = QFileInfo(path + "-wal").size() > 0;
    return QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded) +
           (hasLog ? "?mode=ro" : "?mode=ro&immutable=1");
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
