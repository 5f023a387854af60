#include "database/mode_store.h"

#include "database/connection.h"
#include "database/match_store.h"
#include "database/schema.h"
#include "engine/ladder/rated_match.h"

namespace rr::db {

Migration modeTables() {
    return {R"(CREATE TABLE mode_outcomes (
    match_key TEXT PRIMARY KEY,
    outcome INTEGER NOT NULL CHECK (outcome IN (0, 1, 2)) -- Lost, drawn or won.
) STRICT, WITHOUT ROWID)"};
}

QString modeMatchKey(const QString& mode, const QString& savedKey, int number) {
    return mode + '/' + savedKey + '/' + QString::number(number);
}

QString modeOf(const QString& matchKey) {
    return matchKey.contains('/') ? matchKey.section('/', 0, 0) : QString();
}

QString savedKeyOf(const QString& matchKey) {
    return matchKey.section('/', 1, 1);
}

void noteModeOutcome(Connection& connection, const SavedMatch& match) {
    const std::optional<Result>& result = match.record.result;
    if (!result || modeOf(match.key).isEmpty())
        return;
    const bool isVoid = result->winner == kNobody || match.record.assisted;
    const Outcome outcome = ladder::isLostByUser(match.record) ? Outcome::Lost
                            : isVoid                           ? Outcome::Drawn
                                                               : Outcome::Won;
    connection.run("INSERT OR IGNORE INTO mode_outcomes VALUES (?, ?)",
                   {match.key, static_cast<int>(outcome)});
}

void forfeitModeMatch(Connection& connection, qint64 id) {
    connection.run("INSERT OR IGNORE INTO mode_outcomes "
                   "SELECT key, ? FROM matches WHERE id = ? AND instr(key, '/')",
                   {static_cast<int>(Outcome::Lost), id});
}

Outcome ModeStore::outcome(const QString& matchKey) {
    const QVariant stored =
        connection_.value("SELECT outcome FROM mode_outcomes WHERE match_key = ?", {matchKey});
    return stored.isValid() ? static_cast<Outcome>(stored.toInt()) : Outcome::Unfinished;
}

qint64 ModeStore::matchId(const QString& matchKey) {
    return connection_.value("SELECT id FROM matches WHERE key = ?", {matchKey}).toLongLong();
}

void ModeStore::concede(const QString& matchKey) {
    std::optional<SavedMatch> match = matches_.load(matchId(matchKey));
    if (!match || match->record.result)
        return;
    match->record.result = Result{other(ladder::userSeat(match->record)), Ending::Concede};
    matches_.save(*match);
}

} // namespace rr::db
