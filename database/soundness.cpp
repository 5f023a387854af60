#include "database/soundness.h"

#include "database/card_set_store.h"
#include "database/draft_store.h"
#include "database/match_store.h"
#include "database/mode_store.h"
#include "database/run_store.h"
#include "database/schema.h"
#include "engine/ai/net.h"
#include "engine/cards/set_file.h"
#include "engine/core/json.h"
#include "engine/remote/ticket.h"

#include <QRegularExpression>

namespace rr::db {
namespace {

/// Shorter text does not spill onto pages of its own.
constexpr int kLongTextBytes = 400;

void requireVerdict(Connection& connection, const char* check) {
    const QString verdict = connection.value(check).toString();
    if (verdict != "ok")
        connection.fail(Error::Kind::Damaged, verdict.simplified());
}

class FlawSearch {
public:
    FlawSearch(Connection& connection, std::stop_token stop)
        : connection_(connection), stop_(std::move(stop)) {}

    /// Notes each row for which `read` throws. It is given those columns.
    void check(const QString& name, const QString& columns, const QString& condition,
               const std::function<void(const Row&)>& read, const QString& cure = {}) {
        const Table& table = *std::ranges::find(tablesAt(latestSchema()), name, &Table::name);
        const auto note = [&](const Row& row, const QString& why) {
            flaws.push_back({&table, row.first(table.key.size()), name + ": " + why, cure});
        };
        const auto take = [&](const Row& row) {
            try {
                if (!stop_.stop_requested())
                    read(row.sliced(table.key.size()));
            } catch (const InputError& error) {
                note(row, sqlText(error.what()));
            } catch (const Error& error) {
                if (error.blocksWriting())
                    throw;
                note(row, error.detail());
            }
        };
        connection_.forEach(QString("SELECT %1, %2 FROM main.%3 WHERE %4")
                                .arg(table.keyColumns(), columns, name, condition),
                            {}, take);
    }

    /// SQLite keeps no checksum, so it misses a long value whose last page is zero-filled.
    void checkEndsOfTexts(const Table& table) {
        for (const int column : table.texts) {
            const QString& name = table.columns[column];
            const QString& blank = table.blanks[column];
            check(
                table.name, "0",
                QString("length(CAST(%1 AS BLOB)) > %2 AND substr(CAST(%1 AS BLOB), -1) = x'00'")
                    .arg(name)
                    .arg(kLongTextBytes),
                [](const Row&) { throw InputError("a text ends in zeros"); },
                blank.isEmpty() ? QString() : name + " = " + blank);
        }
    }

    std::vector<Flaw> flaws;

private:
    Connection& connection_;
    std::stop_token stop_;
};

void readStoredPicture(const Row& row) {
    if (sets::pictureName(row[1].toByteArray().toStdString()) != textOf(row[0]))
        throw InputError("a picture's bytes have changed");
}

} // namespace

int requireOurSchema(Connection& connection, Extras extras) {
    static const QRegularExpression harmless(
        R"(\A(CREATEINDEX\w+\([\w,]+\)|CREATETABLEsqlite_stat\d\([\w,]+\))\z)");
    const Reading reading(connection);
    const int version = schemaVersion(connection, latestSchema());
    if (version == 0)
        return version;
    QMap<QString, QString> found = schemaOf(connection);
    const QMap<QString, QString>& ours = schemaAt(version);
    for (auto entry = ours.begin(); entry != ours.end(); ++entry) {
        if (found.take(entry.key()) != entry.value())
            connection.fail(Error::Kind::Foreign, "its schema differs from ours in " + entry.key());
    }
    for (const QString& statement : std::as_const(found)) {
        if (extras != Extras::Any && !harmless.match(statement).hasMatch())
            connection.fail(Error::Kind::Foreign, "its schema holds more than ours");
    }
    return version;
}

void requireWholePages(Connection& connection) {
    requireVerdict(connection, "PRAGMA main.quick_check(1)");
}

void requireWholeTables(Connection& connection) {
    requireVerdict(connection, "PRAGMA main.integrity_check(1)");
    if (!connection.run("PRAGMA main.foreign_key_check").isEmpty())
        connection.fail(Error::Kind::Damaged, "some of its rows are missing");
}

std::vector<Flaw> flawsIn(Connection& connection, const std::stop_token& stop) {
    const Reading reading(connection);
    CardSetStore sets(connection);
    MatchStore matches(connection, sets);
    FlawSearch search(connection, stop);
    for (const Table& table : tablesAt(latestSchema()))
        search.checkEndsOfTexts(table);

    search.check("cards", "definition", "TRUE",
                 [](const Row& row) { std::ignore = parseLargeJson(textOf(row[0])); });
    search.check("card_sets", "id", "TRUE", [&](const Row& row) { sets.at(row[0].toLongLong()); });
    const auto readStoredSet = [&](const Row& row) { parsedSet(connection, row[0]); };
    search.check("custom_set_versions", "definition", "TRUE", readStoredSet);
    search.check("custom_sets", "origin", "origin NOTNULL", readStoredSet, "origin = NULL");
    // A net that is only of another format is passed over when its set is read.
    search.check(
        "custom_sets", "net", "substr(net, -1) = x'00'",
        [](const Row& row) { ai::Net::read(row[0].toByteArray().toStdString()); }, "net = NULL");
    search.check("pictures", "art, bytes", "art GLOB 'picture-*' AND length(art) = 24",
                 readStoredPicture);
    search.check("remote_sets", "definition", "TRUE", readStoredSet);
    search.check("remote_seats", "ticket", "TRUE",
                 [](const Row& row) { remote::Ticket::read(nullptr, textOf(row[0])); });
    ModeStore modes(connection, matches);
    RunStore runs(connection, sets, modes);
    search.check("runs", "key", "TRUE", [&](const Row& row) { runs.peek(row[0].toString()); });
    search.check("drafts", "set_id, draft", "TRUE",
                 [&](const Row& row) { storedDraft(sets, row[0], row[1]); });
    search.check("decks", "game", "TRUE", [](const Row& row) { gameNamed(textOf(row[0])); });
    search.check("matches", "id", "TRUE", [&](const Row& row) {
        if (!matches.peek(row[0].toLongLong()))
            throw InputError("a match has lost its record");
    });
    return std::move(search.flaws);
}

void requireReadableRows(Connection& connection, const std::stop_token& stop) {
    if (const std::vector<Flaw> flaws = flawsIn(connection, stop); !flaws.empty())
        connection.fail(Error::Kind::Damaged, flaws.front().why);
}

void asDamageTo(const QString& file, const std::function<void()>& check) {
    try {
        check();
    } catch (const Error& error) {
        throw Error(error.kind() == Error::Kind::Other ? Error::Kind::Damaged : error.kind(), file,
                    error.detail());
    }
}

} // namespace rr::db
