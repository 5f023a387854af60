#include "database/connection.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

#include <atomic>

namespace rr::db {
namespace {

/// By SQLite's primary result code, which is the low byte of the extended one.
Error::Kind kindOf(const QSqlError& error) {
    using enum Error::Kind;
    switch (error.nativeErrorCode().toInt() & 0xFF) {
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
        database.setDatabaseName(path_);
        database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=10000") +
                                   (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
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
                for (int column = 0; column < columns; ++column)
                    row.append(query.value(column));
            }
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid())
        fail(kindOf(error), detailOf(error));
    return rows;
}

QVariant Connection::value(const QString& sql, const QVariantList& values) {
    return run(sql, values).value(0).value(0);
}

qint64 Connection::insert(const QString& sql, const QVariantList& values) {
    run(sql, values);
    return value("SELECT last_insert_rowid()").toLongLong();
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
