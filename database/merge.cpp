#include "database/merge.h"

#include "database/match_store.h"
#include "database/schema.h"
#include "database/stamp.h"
#include "database/tables.h"

#include <map>

namespace rr::db {
namespace {

/// Works on a connection that has `base` and `changed` attached.
class Merger {
public:
    explicit Merger(Connection& file) : file_(file) {}

    /// Only those that nobody has changed since. What is worked out from a match goes with it.
    void deleteRows(const Table& table) {
        if (std::ranges::any_of(table.references, [](const Table::Reference& reference) {
                return reference.parent == "matches";
            }))
            return;
        file_.run(QString("DELETE FROM main.%1 WHERE (%2) IN (SELECT %2 FROM ("
                          "SELECT * FROM base.%1 WHERE (%2) NOT IN (SELECT %2 FROM changed.%1) "
                          "INTERSECT SELECT * FROM main.%1))")
                      .arg(table.name, table.keyColumns()));
    }

    void writeRows(const Table& table) {
        if (table.numbersRows) {
            shift_ = std::max<qint64>(0, lastId("main", table) - lastId("base", table));
            lastId_ = std::max(lastId("main", table), lastId("changed", table) + shift_);
        }
        // A name must be given up before another row takes it.
        const QString order = table.columns.contains("removed_at") ? "removed_at ISNULL, " : "";
        for (const Row& row : file_.run(QString("SELECT * FROM (SELECT * FROM changed.%1 EXCEPT "
                                                "SELECT * FROM base.%1) ORDER BY %2")
                                            .arg(table.name, order + table.keyColumns())))
            writeRow(table, row);
    }

    bool renumbered = false;

private:
    qint64 lastId(const QString& schema, const Table& table) {
        return file_
            .value(QString("SELECT max(n) FROM (SELECT max(%3) AS n FROM %1.%2 UNION ALL "
                           "SELECT seq FROM %1.sqlite_sequence WHERE name = '%2')")
                       .arg(schema, table.name, table.keyColumns()))
            .toLongLong();
    }

    /// The row that has the same values in those columns; empty if there is none.
    Row find(const QString& schema, const Table& table, const QList<int>& columns, const Row& row) {
        return file_
            .run(QString("SELECT * FROM %1.%2 WHERE %3")
                     .arg(schema, table.name, table.matching(columns)),
                 pick(row, columns))
            .value(0);
    }

    void writeRow(const Table& table, Row row) {
        const Row before = find("base", table, table.key, row);
        const Row keyAsHeld = pick(row, table.key);
        for (const Table::Reference& reference : table.references) {
            const std::map<QString, QVariant>& moved = moved_[reference.parent];
            if (const auto to = moved.find(row[reference.column].toString()); to != moved.end())
                row[reference.column] = to->second;
        }
        if (table.numbersRows)
            chooseId(table, row, before);
        else if (before.isEmpty())
            chooseVersion(table, row);
        if (table.key.size() == 1 && row[table.key.front()] != keyAsHeld.front()) {
            moved_[table.name][keyAsHeld.front().toString()] = row[table.key.front()];
            renumbered |= table.name != "card_sets" && table.numbersRows; // Known by their hash.
        }

        const Row now = find("main", table, table.key, row);
        // Column by column, so that a new name here and a new note there both stay.
        for (int column = 0; !now.isEmpty() && column < before.size(); ++column) {
            if (row[column] == before[column])
                row[column] = now[column];
        }
        chooseName(table, row);
        if (now.isEmpty())
            file_.run("INSERT" + table.intoValues(), row);
        else if (row != now)
            file_.run(QString("UPDATE main.%1 SET %2 = ? WHERE %3")
                          .arg(table.name, table.columns.join(" = ?, "), table.matching(table.key)),
                      row + pick(row, table.key));
    }

    void chooseId(const Table& table, Row& row, const Row& before) {
        QVariant& id = row[table.key.front()];
        if (before.isEmpty()) {
            id = id.toLongLong() + shift_;
            for (const QList<int>& unique : table.uniques) {
                if (const Row twin = find("main", table, unique, row); !twin.isEmpty())
                    id = twin[table.key.front()];
            }
        } else if (table.name == "matches") {
            // If both sides have played on, both lines of play are kept.
            const auto revision = table.columns.indexOf("revision");
            const Row now = find("main", table, table.key, row);
            if (!now.isEmpty() && now[revision] != before[revision]) {
                id = ++lastId_;
                row[table.columns.indexOf("key")] = MatchStore::newKey();
            }
        }
    }

    /// A set's new version goes after those that others have saved.
    void chooseVersion(const Table& table, Row& row) {
        if (table.name != "custom_set_versions")
            return;
        QVariant& version = row[table.columns.indexOf("version")];
        while (!find("main", table, table.key, row).isEmpty()) {
            version = version.toLongLong() + 1;
            renumbered = true;
        }
    }

    /// A deck or a set whose name was taken meanwhile gets a number.
    void chooseName(const Table& table, Row& row) {
        const auto nameKey = table.columns.indexOf("name_key");
        if (nameKey < 0 || !row[table.columns.indexOf("removed_at")].isNull())
            return;
        QList<int> scope{static_cast<int>(nameKey)};
        if (table.name == "decks")
            scope << static_cast<int>(table.columns.indexOf("game"));
        const QString taken =
            QString("SELECT 1 FROM main.%1 WHERE removed_at ISNULL AND %2 AND NOT (%3)")
                .arg(table.name, table.matching(scope), table.matching(table.key));
        const Row wanted = row;
        for (int number = 2; file_.value(taken, pick(row, scope) + pick(row, table.key)).isValid();
             ++number) {
            for (const auto column : {nameKey, table.columns.indexOf("name")}) {
                if (column >= 0)
                    row[column] = wanted[column].toString() + QString(" (%1)").arg(number);
            }
            renumbered = true;
        }
    }

    Connection& file_;
    /// By table: from a key in `changed` to the same row's in the file.
    std::map<QString, std::map<QString, QVariant>> moved_;
    qint64 shift_ = 0;
    qint64 lastId_ = 0;
};

} // namespace

Merged mergeChanges(Connection& base, Connection& changed, Connection& file) {
    // The base of a first start is empty, so no change can fall on another's row.
    const bool fitsAnyLineage = !base.value("SELECT 1 FROM card_sets").isValid();
    const QString lineage = stampOf(base).lineage;
    const Attachment attachedBase(file, base, "base");
    const Attachment attachedChanges(file, changed, "changed");
    Transaction transaction(file);
    if (!fitsAnyLineage && stampOf(file).lineage != lineage)
        return Merged::NotAtAll;
    file.run("PRAGMA defer_foreign_keys = ON");
    std::vector<Table> tables = tablesAt(latestSchema());
    // The file's triggers write the facts, with the ids that the decks have there.
    std::erase_if(tables, [](const Table& table) {
        return table.name == "stamp" || table.name == "match_facts";
    });
    Merger merger(file);
    for (const Table& table : tables) {
        merger.deleteRows(table);
        merger.writeRows(table);
    }
    deleteOrphans(file); // Such as the review of a match that was deleted meanwhile.
    file.run("UPDATE main.stamp SET changes = changes + 1");
    transaction.commit();
    return merger.renumbered ? Merged::Renumbered : Merged::AsItWas;
}

} // namespace rr::db
