#pragma once

#include "database/connection.h"

#include <memory>
#include <vector>

// Working on every table at once, by what the schema itself says of them.
namespace rr::db {

struct Table {
    struct Reference {
        int column = 0;
        QString parent;
    };

    QString name;
    QStringList columns;
    QList<int> key; ///< The primary key's columns.
    std::vector<Reference> references;
    /// By column: for text, the SQL of what it holds when nothing is known. Empty if it must be.
    QStringList blanks;
    QList<int> texts;
    /// The sets of columns that no two rows share, besides the key.
    QList<QList<int>> uniques;
    bool hasRowid = false;
    /// Its key is a number that SQLite chooses, so it means nothing in another file.
    bool numbersRows = false;

    /// "a IS ? AND b IS ?" for those columns.
    [[nodiscard]] QString matching(const QList<int>& which) const;
    [[nodiscard]] QString keyColumns() const;
    /// " INTO name VALUES (?, ?)", to follow INSERT or REPLACE.
    [[nodiscard]] QString intoValues() const;
};

Row pick(const Row& row, const QList<int>& columns);

/// Ours at that version of the schema, each after those that it refers to.
const std::vector<Table>& tablesAt(int version);
/// Each table, index, view and trigger of ours, as schemaOf gives them.
const QMap<QString, QString>& schemaAt(int version);
/// The statements by name, without their comments and spaces.
QMap<QString, QString> schemaOf(Connection& connection);

/// An empty database at that version of the schema.
std::unique_ptr<Connection> openInMemory(int version);
std::unique_ptr<Connection> copyInMemory(Connection& source);

/// Another database on a connection, under a name.
class Attachment {
public:
    Attachment(Connection& connection, const Connection& other, QString name);
    ~Attachment();
    Q_DISABLE_COPY_MOVE(Attachment)

private:
    Connection& connection_;
    QString name_;
};

/// Within a transaction, runs `work`, which brings by itself what the triggers would write.
void withoutTriggers(Connection& connection, const std::function<void()>& work);
/// Within a transaction and with foreign keys off, takes every row from the attached database.
void copyTables(Connection& connection, const QString& attached);
/// With foreign keys off, deletes the rows that refer to a missing one. Returns whether any did.
bool deleteOrphans(Connection& connection);

} // namespace rr::db
