#pragma once

#include "database/error.h"

#include <QVariant>

#include <functional>
#include <optional>

namespace rr::db {

using Row = QVariantList;

/// One connection to an SQLite file. Every failure is thrown as an Error.
class Connection {
public:
    static constexpr const char* kInMemory = ":memory:";
    enum class Access : std::uint8_t {
        ReadWrite,
        ReadOnly,
        Snapshot, ///< Reads even where no lock file can be made, as on a full disk.
    };

    explicit Connection(QString path, Access access = Access::ReadWrite);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Runs one statement, with a value for each `?`.
    QList<Row> run(const QString& sql, const QVariantList& values = {});
    /// The same, one row at a time.
    void forEach(const QString& sql, const QVariantList& values,
                 const std::function<void(Row)>& take);
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    /// Runs an INSERT and returns the new row's id.
    qint64 insert(const QString& sql, const QVariantList& values);

    /// Trades databases, so that whoever holds this connection goes on with the other's.
    void swap(Connection& other) noexcept;
    /// From now on, every write throws `reason`.
    void refuseWrites(const Error& reason);

    /// From now on, each write first calls `check` under the write lock, and counts in the stamp.
    void guardWrites(std::function<void(Connection&)> check);

    [[nodiscard]] const QString& path() const { return path_; }
    /// What another connection can ATTACH, even if the database is in memory.
    [[nodiscard]] QString address() const;
    [[noreturn]] void fail(Error::Kind kind, const QString& detail = {}) const;

private:
    friend class Transaction;

    void open(const QString& address, Access access);
    void openSnapshot();
    void execute(const QString& sql, const QVariantList& values,
                 const std::function<void(Row)>& take = {});

    QString path_;
    QString name_;
    std::function<void(Connection&)> guard_;
    bool inTransaction_ = false;
    std::optional<Error> refusal_;
};

/// Takes the write lock at once, so that what it reads stays true whatever other processes do.
/// Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(Connection& connection);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    void rollBack() noexcept;

    Connection& connection_;
    QVariant changesBefore_;
    bool committed_ = false;
};

/// While it lives, every read sees the same state, whatever other processes write.
class Reading {
public:
    explicit Reading(Connection& connection);
    ~Reading();
    Q_DISABLE_COPY_MOVE(Reading)

private:
    Connection& connection_;
};

/// SQLite's file with that suffix, such as "-wal". It lies beside a symbolic link's target.
QString companionOf(const QString& path, const char* suffix);
/// Never a null string, which would be bound as NULL.
QString sqlText(std::string_view text);
std::string textOf(const QVariant& value);
/// ISO 8601 in UTC, to the millisecond.
QString timestampNow();

} // namespace rr::db
