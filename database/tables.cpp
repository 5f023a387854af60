#include "database/tables.h"

#include "database/schema.h"

#include <QRegularExpression>

#include <algorithm>

namespace rr::db {
namespace {

struct Layout {
    std::vector<Table> tables;
    QMap<QString, QString> schema;
};

Table describeTable(Connection& connection, const QString& name) {
    Table table;
    table.name = name;
    bool hasIntegerKey = false;
    for (const Row& column : connection.run(
             R"(SELECT cid, name, type, pk, coalesce(dflt_value, iif("notnull", '', 'NULL')) )"
             "FROM pragma_table_info(?) ORDER BY cid",
             {name})) {
        table.columns << column[1].toString();
        table.blanks << column[4].toString();
        if (column[2] == "TEXT")
            table.texts << column[0].toInt();
        if (column[3].toInt() > 0) {
            table.key << column[0].toInt();
            hasIntegerKey = column[2] == "INTEGER";
        }
    }
    for (const Row& reference :
         connection.run(R"(SELECT "from", "table" FROM pragma_foreign_key_list(?))", {name}))
        table.references.push_back(
            {static_cast<int>(table.columns.indexOf(reference[0].toString())),
             reference[1].toString()});
    for (const Row& index :
         connection.run("SELECT name FROM pragma_index_list(?) WHERE origin = 'u'", {name})) {
        QList<int>& unique = table.uniques.emplace_back();
        for (const Row& column : connection.run("SELECT cid FROM pragma_index_info(?)", index))
            unique << column[0].toInt();
    }
    table.hasRowid = !connection.value("SELECT wr FROM pragma_table_list(?)", {name}).toBool();
    table.numbersRows = table.hasRowid && hasIntegerKey && table.key.size() == 1 &&
                        std::ranges::none_of(table.references, [&](const Table::Reference& one) {
                            return one.column == table.key.front();
                        });
    return table;
}

void addAfterParents(Connection& connection, const QString& name, QStringList& seen,
                     std::vector<Table>& tables) {
    if (seen.contains(name))
        return;
    seen << name;
    Table table = describeTable(connection, name);
    for (const Table::Reference& reference : table.references)
        addAfterParents(connection, reference.parent, seen, tables);
    tables.push_back(std::move(table));
}

Layout makeLayout(int version) {
    const std::unique_ptr<Connection> empty = openInMemory(version);
    Layout layout{{}, schemaOf(*empty)};
    QStringList seen{"sqlite_sequence"};
    for (const Row& row : empty->run("SELECT name FROM sqlite_master WHERE type = 'table'"))
        addAfterParents(*empty, row[0].toString(), seen, layout.tables);
    return layout;
}

const Layout& layoutAt(int version) {
    static const Layout latest = makeLayout(latestSchema());
    if (version == latestSchema())
        return latest;
    static const std::vector<Layout> older = [] {
        std::vector<Layout> layouts;
        for (int one = kFirstSchema; one < latestSchema(); ++one)
            layouts.push_back(makeLayout(one));
        return layouts;
    }();
    return older.at(version - kFirstSchema);
}

} // namespace

QString Table::matching(const QList<int>& which) const {
    QStringList tests;
    for (const int column : which)
        tests << columns[column] + " IS ?";
    return tests.join(" AND ");
}

QString Table::keyColumns() const {
    QStringList names;
    for (const int column : key)
        names << columns[column];
    return names.join(", ");
}

QString Table::intoValues() const {
    return QString(" INTO main.%1 VALUES (%2)")
        .arg(name, QStringList(columns.size(), "?").join(','));
}

Row pick(const Row& row, const QList<int>& columns) {
    Row picked;
    for (const int column : columns)
        picked << row.value(column);
    return picked;
}

const std::vector<Table>& tablesAt(int version) {
    return layoutAt(version).tables;
}

const QMap<QString, QString>& schemaAt(int version) {
    return layoutAt(version).schema;
}

QMap<QString, QString> schemaOf(Connection& connection) {
    static const QRegularExpression filler(R"('[^']*'(*SKIP)(*FAIL)|--[^\n]*|\s+)");
    QMap<QString, QString> schema;
    for (const Row& row : connection.run("SELECT name, sql FROM sqlite_master WHERE sql NOTNULL"))
        schema[row[0].toString()] += row[1].toString().remove(filler);
    return schema;
}

std::unique_ptr<Connection> openInMemory(int version) {
    auto connection = std::make_unique<Connection>(Connection::kInMemory);
    connection->run("PRAGMA foreign_keys = ON");
    migrate(*connection, migrations().first(version - kFirstSchema + 1));
    return connection;
}

std::unique_ptr<Connection> copyInMemory(Connection& source) {
    auto copy = std::make_unique<Connection>(Connection::kInMemory);
    source.run("VACUUM INTO ?", {copy->address()});
    copy->run("PRAGMA foreign_keys = ON");
    return copy;
}

Attachment::Attachment(Connection& connection, const Connection& other, QString name)
    : connection_(connection), name_(std::move(name)) {
    connection_.run("ATTACH ? AS " + name_, {other.address()});
}

Attachment::~Attachment() {
    try {
        connection_.run("DETACH " + name_);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // The next ATTACH then fails, and says so.
    }
}

void withoutTriggers(Connection& connection, const std::function<void()>& work) {
    const QList<Row> triggers =
        connection.run("SELECT name, sql FROM main.sqlite_master WHERE type = 'trigger'");
    for (const Row& trigger : triggers)
        connection.run(QString(R"(DROP TRIGGER main."%1")").arg(trigger[0].toString()));
    work();
    for (const Row& trigger : triggers)
        connection.run(trigger[1].toString());
}

void copyTables(Connection& connection, const QString& attached) {
    const auto copy = [&](const QString& table) {
        connection.run("DELETE FROM main." + table);
        connection.run(QString("INSERT INTO main.%1 SELECT * FROM %2.%1").arg(table, attached));
    };
    withoutTriggers(connection, [&] {
        for (const Table& table : tablesAt(latestSchema()))
            copy(table.name);
        copy("sqlite_sequence");
    });
}

bool deleteOrphans(Connection& connection) {
    const std::vector<Table>& tables = tablesAt(latestSchema());
    const QVariant before = connection.value("SELECT total_changes()");
    for (const Table& table : tables) {
        for (const Table::Reference& reference : table.references) {
            const Table& parent = *std::ranges::find(tables, reference.parent, &Table::name);
            const QString& column = table.columns[reference.column];
            const QString lost = QString(" WHERE %1 NOTNULL AND %1 NOT IN (SELECT %2 FROM main.%3)")
                                     .arg(column, parent.columns[parent.key.front()], parent.name);
            // A row that can do without its parent stays.
            if (table.blanks[reference.column] == "NULL" && !table.key.contains(reference.column))
                connection.run("UPDATE main." + table.name + " SET " + column + " = NULL" + lost);
            else
                connection.run("DELETE FROM main." + table.name + lost);
        }
    }
    return connection.value("SELECT total_changes()") != before;
}

} // namespace rr::db
