#include "database/remote_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "database/match_labels.h"
#include "database/match_store.h"
#include "database/schema.h"
#include "engine/remote/secrets.h"
#include "engine/remote/ticket.h"

#include <QDateTime>
#include <QLockFile>

namespace rr::db {

Migration remoteTables() {
    return {
        // Apart from card_sets, since these come and go with other people's matches.
        R"(CREATE TABLE remote_sets (
    digest TEXT PRIMARY KEY,
    definition TEXT NOT NULL
) STRICT)",
        R"(CREATE TABLE remote_seats (
    key TEXT PRIMARY KEY,
    cards TEXT NOT NULL REFERENCES remote_sets,
    settled INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    ticket TEXT NOT NULL -- JSON.
) STRICT)",
        R"(CREATE TABLE refereed_matches (
    key TEXT PRIMARY KEY, -- Derived from the invitation.
    referee TEXT NOT NULL, -- 'server', or the key of the seat that hosts it.
    cards TEXT NOT NULL REFERENCES remote_sets,
    state TEXT NOT NULL -- JSON.
) STRICT)",
        R"(CREATE TABLE referees (
    key TEXT PRIMARY KEY,
    identity TEXT NOT NULL -- JSON.
) STRICT)",
    };
}

std::vector<remote::Stored> RemoteStore::select(const QString& sql, const QVariantList& values) {
    const Reading reading(connection_);
    std::map<QString, CardSetPtr> sets;
    std::vector<remote::Stored> found;
    for (const Row& row : connection_.run(sql, values)) {
        CardSetPtr& set = sets[row[1].toString()];
        if (!set)
            set = parsedSet(
                connection_,
                connection_.value("SELECT definition FROM remote_sets WHERE digest = ?", {row[1]}));
        found.push_back({textOf(row[0]), set, textOf(row[2])});
    }
    return found;
}

std::vector<remote::Ticket> RemoteStore::tickets() {
    std::vector<remote::Ticket> tickets;
    for (const remote::Stored& stored :
         select("SELECT key, cards, ticket FROM remote_seats ORDER BY saved_at DESC", {}))
        tickets.push_back(remote::Ticket::read(stored.set, stored.state));
    return tickets;
}

std::optional<remote::Ticket> RemoteStore::ticketFor(const remote::Invitation& invitation) {
    for (remote::Ticket& ticket : tickets()) {
        if (ticket.role == remote::kGuest && ticket.invitation.isForSameMatch(invitation)) {
            ticket.invitation = invitation;
            return std::move(ticket);
        }
    }
    return std::nullopt;
}

QString RemoteStore::keepSet(const CardSet& set) {
    const std::string definition = jsonLine(set.json());
    QString digest = sqlText(remote::digestOf(definition));
    connection_.run("INSERT OR IGNORE INTO remote_sets VALUES (?, ?)",
                    {digest, sqlText(definition)});
    return digest;
}

void RemoteStore::dropUnused() {
    connection_.run("DELETE FROM refereed_matches "
                    "WHERE referee <> ? AND referee NOT IN (SELECT key FROM remote_seats)",
                    {kServer});
    connection_.run("DELETE FROM remote_sets WHERE digest NOT IN "
                    "(SELECT cards FROM remote_seats UNION SELECT cards FROM refereed_matches)");
}

void RemoteStore::save(const remote::Ticket& ticket, const std::optional<Record>& record) {
    if (record) {
        // As practice, since the other side may give any name, that of a rated opponent included.
        SavedMatch match{sqlText(ticket.historyKey()), ticket.set, *record, {}, true};
        match.deckVersions[ticket.match.seat] = ticket.deckVersion;
        mendLabels(match.record);
        matches_.save(match);
    }
    QVariantList values{ticket.match.settled ? 1 : 0, timestampNow(), sqlText(ticket.stored()),
                        sqlText(ticket.id())};
    Transaction transaction(connection_);
    if (connection_.value("SELECT 1 FROM remote_seats WHERE key = ?", {values.last()}).isValid()) {
        connection_.run(
            "UPDATE remote_seats SET settled = ?, saved_at = ?, ticket = ? WHERE key = ?", values);
    } else {
        connection_.run("INSERT INTO remote_seats (settled, saved_at, ticket, key, cards) "
                        "VALUES (?, ?, ?, ?, ?)",
                        values << keepSet(*ticket.set));
        const QDateTime oldest =
            QDateTime::currentDateTimeUtc().addDays(-remote::kIdleMatchLife.count());
        connection_.run("DELETE FROM remote_seats WHERE settled AND saved_at < ?",
                        {oldest.toString(Qt::ISODateWithMs)});
        dropUnused();
    }
    transaction.commit();
}

void RemoteStore::forget(const std::string& ticketId) {
    Transaction transaction(connection_);
    connection_.run("DELETE FROM remote_seats WHERE key = ?", {sqlText(ticketId)});
    dropUnused();
    transaction.commit();
}

RemoteStore::Claim RemoteStore::claim(const QString& referee) {
    auto lock = std::make_shared<QLockFile>(connection_.path() + '.' + referee + ".lock");
    lock->setStaleLockTime(0); // Only its holder's death frees it.
    // Where no file can be made, no other program's writes can clash with ours either.
    if (connection_.path() != Connection::kInMemory && !lock->tryLock(0) &&
        lock->error() == QLockFile::LockFailedError)
        return {};
    return {lock,
            select("SELECT key, cards, state FROM refereed_matches WHERE referee = ?", {referee})};
}

void RemoteStore::saveRefereed(const QString& referee, const std::vector<remote::Stored>& saved,
                               const std::vector<std::string>& removed) {
    Transaction transaction(connection_);
    for (const remote::Stored& match : saved) {
        const QString key = sqlText(match.key);
        if (connection_
                .run("UPDATE refereed_matches SET state = ? WHERE key = ? RETURNING 1",
                     {sqlText(match.state), key})
                .isEmpty())
            connection_.run("INSERT INTO refereed_matches VALUES (?, ?, ?, ?)",
                            {key, referee, keepSet(*match.set), sqlText(match.state)});
    }
    for (const std::string& key : removed)
        connection_.run("DELETE FROM refereed_matches WHERE key = ?", {sqlText(key)});
    if (!removed.empty())
        dropUnused();
    transaction.commit();
}

std::optional<remote::RefereeIdentity> RemoteStore::serverIdentity() {
    const QVariant text =
        connection_.value("SELECT identity FROM referees WHERE key = ?", {kServer});
    if (!text.isValid())
        return std::nullopt;
    const Json json = parseJson(textOf(text));
    return remote::RefereeIdentity::read(Fields(json, "referee"));
}

void RemoteStore::keepServerIdentity(const remote::RefereeIdentity& identity) {
    Transaction transaction(connection_);
    connection_.run("REPLACE INTO referees VALUES (?, ?)",
                    {kServer, sqlText(jsonLine(identity.json()))});
    transaction.commit();
}

} // namespace rr::db
