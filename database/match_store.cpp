#include "database/match_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "database/deck_store.h"
#include "database/match_labels.h"
#include "database/mode_store.h"
#include "engine/core/json.h"
#include "engine/ladder/rated_match.h"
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

// No name can hold these, as its quotation marks are escaped.
constexpr QLatin1StringView kAssisted(R"("assisted":true)");
constexpr QLatin1StringView kUnassisted(R"("assisted":false)");

/// The same for two stored records that differ only in the assisted mark.
qint64 lineOf(QString record) {
    return digestOf(record.replace(kAssisted, kUnassisted));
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
        columns["player" + digit] = sqlText(withoutLocalPath(record.seats[seat].player));
        columns["name" + digit] = sqlText(record.seats[seat].name);
        columns["deck_name" + digit] = sqlText(record.seats[seat].deckName);
    }
    return columns;
}

} // namespace

bool SavedMatch::hasSecrets() const {
    return !record.result && !record.assisted &&
           std::ranges::any_of(record.seats, &Seating::isPerson);
}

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
    Claim claim{0, isClaimed ? held->second.rowKey : match.key, 0};
    const Row row = connection_
                        .run("SELECT id, record, assisted FROM matches "
                             "JOIN match_records ON match_id = id WHERE key = ?",
                             {claim.rowKey})
                        .value(0, Row(3));
    claim.id = row[0].toLongLong();
    const QString stored = row[1].toString();

    // Another program may have revealed the match since, and that is not undone.
    SavedMatch latest = match;
    latest.record.assisted |= row[2].toBool();
    const QString text = storedForm(latest.record, *latest.set);
    claim.line = lineOf(text);
    if (claim.id != 0 && stored != text && isClaimed && lineOf(stored) != held->second.line)
        claim = {0, newKey(), claim.line}; // The row holds another window's moves now.
    if (claim.id == 0)
        claim.id = insert(latest, setRow, claim.rowKey);
    else if (stored != text)
        update(latest, claim.id);
    noteLadderProgress(latest, claim.id);
    noteModeOutcome(connection_, latest);
    transaction.commit();
    claims_[match.key] = claim;
    return claim.id;
}

qint64 MatchStore::insert(const SavedMatch& match, qint64 setRow, const QString& key) {
    const QString start = startInUtc(match.record);
    QVariantMap columns = columnsOf(match);
    columns.insert({{"key", key},
                    {"revision", 1},
                    {"set_id", setRow},
                    {"imported", match.key.isEmpty() ? 1 : 0},
                    {"practice", match.practice ? 1 : 0},
                    {"started_at", start.isEmpty() ? timestampNow() : start},
                    {"was_lost", ladder::isLostByUser(match.record) ? 1 : 0}});
    for (const Seat seat : {0, 1}) {
        const Record& record = match.record;
        qint64 version = match.deckVersions[seat];
        // The command line knows a saved deck only by its name and cards.
        if (version == 0 && record.decks && !match.key.isEmpty())
            version = versionHolding(connection_, {record.game, record.seats[seat].deckName,
                                                   countCards(record.decks->at(seat))});
        columns["deck_version" + QString::number(seat)] =
            connection_.value("SELECT id FROM deck_versions WHERE id = ?", {version});
    }
    const qint64 id =
        connection_.insert("INSERT INTO matches (" + columns.keys().join(", ") + ") VALUES (" +
                               QStringList(columns.size(), "?").join(", ") + ")",
                           columns.values());
    writeRecordOf(match, id);
    return id;
}

void MatchStore::update(const SavedMatch& match, qint64 id) {
    const QVariantMap columns = columnsOf(match);
    connection_.run("UPDATE matches SET " + columns.keys().join(" = ?, ") +
                        " = ?, revision = revision + 1, was_lost = max(was_lost, ?) WHERE id = ?",
                    columns.values() << (ladder::isLostByUser(match.record) ? 1 : 0) << id);
    writeRecordOf(match, id);
}

void MatchStore::writeRecordOf(const SavedMatch& match, qint64 id) {
    const QString record = storedForm(match.record, *match.set);
    connection_.run("REPLACE INTO match_records (match_id, digest, record) VALUES (?, ?, ?)",
                    {id, digestOf(record), record});
}

void MatchStore::noteLadderProgress(const SavedMatch& match, qint64 id) {
    // Noted now, so that the match still counts once a later release has changed the cards.
    if (ladder::countsForRating(*match.set))
        connection_.run("INSERT OR IGNORE INTO rated_sets VALUES (?)",
                        {sqlText(match.set->hash())});
    if (const auto foe = ladder::beatenOpponent(match.record); foe && !match.practice)
        connection_.run("INSERT OR IGNORE INTO ladder_wins "
                        "SELECT game, ?, day FROM match_facts WHERE match_id = ?",
                        {sqlText(*foe), id});
}

MatchStore::Imported MatchStore::import(const Record& record, CardSetPtr cards) {
    checkLabels(record);
    const CardSetPtr set = cards ? std::move(cards) : sets_.find(record.game, record.setHash);
    if (!set)
        throw InputError(phrase("match.unknown-set", {excerpt(record.setHash)}));
    const SavedMatch match{{}, set, Match::replay(set, record).record()};
    const QString text = storedForm(match.record, *set);
    const qint64 setRow = sets_.rowOf(*set);

    Transaction transaction(connection_);
    const QVariant twin = connection_.value(
        "SELECT match_id FROM match_records WHERE digest IN (?, 0) AND record = ?",
        {digestOf(text), text});
    if (twin.isValid())
        return {twin.toLongLong(), false};
    const qint64 id = insert(match, setRow, newKey());
    transaction.commit();
    return {id, true};
}

bool MatchStore::remove(qint64 id) {
    Transaction transaction(connection_);
    const bool found = connection_.value("SELECT 1 FROM matches WHERE id = ?", {id}).isValid();
    forfeitModeMatch(connection_, id);
    connection_.run("DELETE FROM matches WHERE id = ?", {id});
    transaction.commit();
    return found;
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

std::optional<SavedMatch> MatchStore::reveal(qint64 id) {
    std::optional<SavedMatch> match = peek(id);
    if (match && match->hasSecrets()) {
        Transaction transaction(connection_);
        match = peek(id); // Again under the lock, so that a move made meanwhile is kept.
        if (match && match->hasSecrets()) {
            match->record.assisted = true;
            connection_.run("UPDATE matches SET assisted = 1 WHERE id = ?", {id});
            writeRecordOf(*match, id);
        }
        transaction.commit();
    }
    if (match)
        mendLabels(match->record);
    return match;
}

std::optional<std::pair<SavedMatch, MatchStore::Claim>> MatchStore::read(qint64 id) {
    const QList<Row> rows = connection_.run(
        "SELECT key, practice OR imported, deck_version0, deck_version1, record, set_id "
        "FROM matches JOIN match_records ON match_id = id WHERE id = ?",
        {id});
    if (rows.isEmpty())
        return std::nullopt;
    const Row& row = rows.first();
    SavedMatch match{row[0].toString(), nullptr, {}, {row[2].toLongLong(), row[3].toLongLong()}};
    match.practice = row[1].toBool();
    try {
        match.record = readRecord(parseJson(textOf(row[4])));
    } catch (const InputError& error) {
        throw Error(Error::Kind::Other, connection_.path(),
                    phrase("match.numbered", {id, causeOf(error)}));
    }
    match.set = sets_.at(row[5].toLongLong());
    if (!match.set || match.set->hash() != match.record.setHash) // Any wording is better than none.
        match.set = sets_.find(match.record.game, match.record.setHash);
    if (!match.set)
        connection_.fail(Error::Kind::Damaged, QString("match %1 has lost its cards").arg(id));
    return std::pair(match, Claim{id, match.key, lineOf(row[4].toString())});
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
        "AND game = coalesce(?, game) AND ? IN (player0, player1) "
        "AND (NOT imported OR revision > 1) ORDER BY saved_at DESC, id DESC LIMIT 1",
        {game ? QVariant(sqlText(nameOf(*game))) : QVariant(), sqlText(kHumanPlayer)});
    return id.isValid() ? load(id.toLongLong()) : std::nullopt;
}

std::vector<MatchSummary> MatchStore::list(const MatchFilter& filter, int limit, qint64 before) {
    Condition where = conditionFor(connection_, filter);
    if (before > 0) {
        where.sql += " AND (played_at, match_id) < "
                     "(SELECT played_at, match_id FROM match_facts WHERE match_id = ?)";
        where.values << before;
    }
    const QList<Row> rows = connection_.run(
        QString("SELECT %1 FROM (SELECT match_id, played_at FROM match_facts "
                "INDEXED BY match_facts_by_date WHERE %2 ORDER BY played_at DESC, match_id DESC "
                "LIMIT ?) CROSS JOIN matches ON id = match_id ORDER BY played_at DESC, id DESC")
            .arg(kSummaryColumns, where.sql),
        where.values + QVariantList{limit});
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
