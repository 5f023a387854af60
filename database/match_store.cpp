#include "database/match_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "engine/core/json.h"
#include "engine/match/match.h"

#include <QCryptographicHash>
#include <QUuid>
#include <QtEndian>

namespace rr::db {
namespace {

QString storedForm(Record record, const CardSet& set) {
    // Without its hash, a record would replay with whatever cards a later release has.
    record.setHash = set.hash();
    return sqlText(jsonLine(writeRecord(record)));
}

qint64 digestOf(const QString& text) {
    return qFromBigEndian<qint64>(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).constData());
}

constexpr const char* kSummaryColumns =
    "id, game, player0, name0, deck_name0, player1, name1, deck_name1, started_at, saved_at, "
    "moves, assisted, ending, winner";

MatchSummary summaryOf(const Row& row) {
    MatchSummary summary{row[0].toLongLong(),
                         gameNamed(textOf(row[1])),
                         {Seating{textOf(row[2]), textOf(row[3]), textOf(row[4])},
                          Seating{textOf(row[5]), textOf(row[6]), textOf(row[7])}},
                         row[8].toString(),
                         row[9].toString(),
                         row[10].toInt(),
                         row[11].toBool(),
                         std::nullopt};
    if (!row[12].isNull())
        summary.result =
            Result{row[13].isNull() ? kNobody : row[13].toInt(), endingNamed(textOf(row[12]))};
    return summary;
}

/// The columns of `matches` that each save sets.
QVariantMap columnsOf(const SavedMatch& match) {
    const Record& record = match.record;
    const std::optional<Result>& result = record.result;
    QVariantMap columns{
        {"game", sqlText(nameOf(record.game))},
        {"saved_at", timestampNow()},
        {"moves", static_cast<int>(record.moves.size())},
        {"assisted", record.assisted ? 1 : 0},
        {"ending", result ? QVariant(sqlText(nameOf(result->by))) : QVariant()},
        {"winner", result && result->winner != kNobody ? QVariant(result->winner) : QVariant()}};
    for (const Seat seat : {0, 1}) {
        const QString digit = QString::number(seat);
        columns["player" + digit] = sqlText(record.seats[seat].player);
        columns["name" + digit] = sqlText(record.seats[seat].name);
        columns["deck_name" + digit] = sqlText(record.seats[seat].deckName);
    }
    return columns;
}

} // namespace

QString MatchStore::newKey() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

qint64 MatchStore::save(const SavedMatch& match) {
    if (match.key.isEmpty() || !match.set)
        throw std::invalid_argument("a match needs a key and a card set to be saved");
    const qint64 setRow = sets_.rowOf(*match.set);

    Transaction transaction(connection_);
    const auto held = claims_.find(match.key);
    const bool isClaimed = held != claims_.end();
    const QList<Row> rows = connection_.run(
        QString("SELECT id, revision, record FROM matches JOIN match_records ON match_id = id "
                "WHERE ") +
            (isClaimed ? "id = ?" : "key = ?"),
        {isClaimed ? QVariant(held->second.id) : QVariant(match.key)});
    Claim claim;
    if (!rows.isEmpty())
        claim = {rows.first()[0].toLongLong(), rows.first()[1].toLongLong()};

    if (claim.id == 0 || rows.first()[2].toString() != storedForm(match.record, *match.set)) {
        if (isClaimed && claim.revision != held->second.revision)
            claim = {}; // The row holds another window's moves now, so this line gets its own.
        claim = write(match, setRow, isClaimed ? newKey() : match.key, claim);
    }
    transaction.commit();
    claims_[match.key] = claim;
    return claim.id;
}

MatchStore::Claim MatchStore::write(const SavedMatch& match, qint64 setRow, const QString& key,
                                    Claim claim) {
    QVariantMap columns = columnsOf(match);
    columns["set_id"] = setRow;
    columns["revision"] = ++claim.revision;
    for (const Seat seat : {0, 1})
        columns["deck_version" + QString::number(seat)] = connection_.value(
            "SELECT id FROM deck_versions WHERE id = ?", {match.deckVersions[seat]});

    if (claim.id == 0) {
        columns["key"] = key;
        columns["imported"] = match.key.isEmpty() ? 1 : 0;
        columns["started_at"] =
            match.record.startedAt.empty() ? timestampNow() : sqlText(match.record.startedAt);
        claim.id =
            connection_.insert("INSERT INTO matches (" + columns.keys().join(", ") + ") VALUES (" +
                                   QStringList(columns.size(), "?").join(", ") + ")",
                               columns.values());
    } else {
        connection_.run("UPDATE matches SET " + columns.keys().join(" = ?, ") + " = ? WHERE id = ?",
                        columns.values() << claim.id);
    }
    const QString record = storedForm(match.record, *match.set);
    connection_.run("REPLACE INTO match_records (match_id, digest, record) VALUES (?, ?, ?)",
                    {claim.id, digestOf(record), record});
    return claim;
}

MatchStore::Imported MatchStore::import(const Record& record, CardSetPtr cards) {
    const CardSetPtr set = cards ? std::move(cards) : sets_.find(record.game, record.setHash);
    if (!set)
        throw InputError("the match was played with a card set that is unknown here, " +
                         inQuotes(record.setHash));
    const SavedMatch match{{}, set, Match::replay(set, record).record()};
    const QString text = storedForm(match.record, *set);
    const qint64 setRow = sets_.rowOf(*set);

    Transaction transaction(connection_);
    const QVariant twin =
        connection_.value("SELECT match_id FROM match_records WHERE digest = ? AND record = ?",
                          {digestOf(text), text});
    if (twin.isValid())
        return {twin.toLongLong(), false};
    const Claim claim = write(match, setRow, newKey(), {});
    transaction.commit();
    return {claim.id, true};
}

void MatchStore::remove(qint64 id) {
    connection_.run("DELETE FROM matches WHERE id = ?", {id});
}

std::optional<SavedMatch> MatchStore::load(qint64 id) {
    const auto found = read(id);
    if (!found)
        return std::nullopt;
    claims_[found->first.key] = found->second;
    return found->first;
}

std::optional<SavedMatch> MatchStore::peek(qint64 id) {
    const auto found = read(id);
    return found ? std::optional(found->first) : std::nullopt;
}

std::optional<std::pair<SavedMatch, MatchStore::Claim>> MatchStore::read(qint64 id) {
    const QList<Row> rows = connection_.run(
        "SELECT key, revision, deck_version0, deck_version1, record, set_id FROM matches "
        "JOIN match_records ON match_id = id WHERE id = ?",
        {id});
    if (rows.isEmpty())
        return std::nullopt;
    const Row& row = rows.first();
    SavedMatch match{row[0].toString(), nullptr, {}, {row[2].toLongLong(), row[3].toLongLong()}};
    try {
        match.record = readRecord(parseJson(textOf(row[4])));
    } catch (const InputError& error) {
        connection_.fail(Error::Kind::Other, QString("match %1: %2").arg(id).arg(error.what()));
    }
    match.set = sets_.at(row[5].toLongLong());
    if (!match.set || match.set->hash() != match.record.setHash) // Any wording is better than none.
        match.set = sets_.find(match.record.game, match.record.setHash);
    if (!match.set)
        connection_.fail(Error::Kind::Damaged, QString("match %1 has lost its cards").arg(id));
    return std::pair(match, Claim{id, row[1].toLongLong()});
}

std::optional<SavedMatch> MatchStore::lastSaved() {
    return peek(connection_.value("SELECT id FROM matches ORDER BY saved_at DESC, id DESC LIMIT 1")
                    .toLongLong());
}

qint64 MatchStore::idOf(const QString& key) const {
    const auto claim = claims_.find(key);
    return claim == claims_.end() ? 0 : claim->second.id;
}

std::optional<SavedMatch> MatchStore::resumable(std::optional<GameId> game) {
    // Someone else's match is offered only once the user has played on in it.
    const QVariant id = connection_.value(
        "SELECT id FROM matches INDEXED BY matches_unfinished WHERE ending IS NULL "
        "AND game = coalesce(?, game) AND 'human' IN (player0, player1) "
        "AND (NOT imported OR revision > 1) ORDER BY saved_at DESC, id DESC LIMIT 1",
        {game ? QVariant(sqlText(nameOf(*game))) : QVariant()});
    return id.isValid() ? load(id.toLongLong()) : std::nullopt;
}

std::vector<MatchSummary> MatchStore::list(const MatchFilter& filter, int limit, qint64 before) {
    const Condition where = conditionFor(connection_, filter);
    const QList<Row> rows = connection_.run(
        QString("SELECT %1 FROM matches WHERE id IN (SELECT match_id FROM match_facts NOT INDEXED "
                "WHERE %2 AND match_id < ? ORDER BY match_id DESC LIMIT ?) ORDER BY id DESC")
            .arg(kSummaryColumns, where.sql),
        where.values +
            QVariantList{before > 0 ? before : std::numeric_limits<qint64>::max(), limit});
    std::vector<MatchSummary> page;
    page.reserve(rows.size());
    for (const Row& row : rows)
        page.push_back(summaryOf(row));
    return page;
}

int MatchStore::count(const MatchFilter& filter) {
    const Condition where = conditionFor(connection_, filter);
    return connection_.value("SELECT count(*) FROM match_facts WHERE " + where.sql, where.values)
        .toInt();
}

} // namespace rr::db
