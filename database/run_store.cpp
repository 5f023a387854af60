#include "database/run_store.h"

#include "database/card_set_store.h"
#include "database/connection.h"
#include "database/match_store.h"
#include "database/mode_store.h"
#include "database/schema.h"
#include "database/unless_damaged.h"
#include "engine/core/json.h"
#include "engine/run/offers.h"

#include <QDate>

namespace rr::db {
namespace {

constexpr const char* kRunsUnderWay =
    "SELECT key FROM runs WHERE game = ? AND NOT daily AND ended_day ISNULL ORDER BY saved_at DESC";

QString runText(const run::Run& run) {
    return sqlText(jsonLine(run::writeRunRecord(run.record())));
}

RunFacts factsOfRun(const SavedRun& saved) {
    const run::Run& run = saved.run;
    const run::Deal& deal = run.record().deal;
    return {.key = saved.key,
            .game = deal.game,
            .tier = deal.tier,
            .day = deal.daily ? static_cast<qint64>(deal.seed) : 0,
            .over = run.isOver(),
            .won = run.phase() == run::Phase::Won,
            .leader = run.record().leader,
            .boss = run::bossOf(run).character->id,
            .wins = run.wins(),
            .fights = run.fights(),
            .lives = run.lives(),
            .mostLives = run.tier().lives,
            .losses = run.losses(),
            .bundles = run.bundlesTaken(),
            .deck = run.deckWithLeader(),
            .borrowed = run.borrowed(),
            .charms = run.heldCharms()};
}

} // namespace

Migration runTables() {
    return {R"(CREATE TABLE runs (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    daily INTEGER NOT NULL,
    set_id INTEGER NOT NULL REFERENCES card_sets,
    saved_at TEXT NOT NULL,
    ended_day INTEGER, -- Julian; NULL until it is over.
    record TEXT NOT NULL -- JSON.
) STRICT)"};
}

QString SavedRun::matchKey() const {
    return modeMatchKey("run", key, run.fought() + 1);
}

int clearedTier(std::span<const RunFacts> runs, GameId game) {
    int cleared = 0;
    for (const RunFacts& run : runs) {
        if (run.game == game && run.won && run.day == 0)
            cleared = std::max(cleared, run.tier);
    }
    return cleared;
}

QString RunStore::dailyKey(GameId game, qint64 julianDay) {
    return QString("daily-%1-%2").arg(sqlText(nameOf(game))).arg(julianDay);
}

SavedRun RunStore::begin(const run::Run& run) {
    const run::Deal& deal = run.record().deal;
    const QString game = sqlText(nameOf(deal.game));
    const qint64 setRow = sets_.rowOf(*run.cardSet());
    underWay(deal.game); // Its last fight may have ended it.

    Transaction transaction(connection_);
    QString key = deal.daily ? dailyKey(deal.game, static_cast<qint64>(deal.seed)) : QString();
    for (const Row& row : connection_.run(kRunsUnderWay, {game})) {
        if (key.isEmpty() && unlessDamaged<SavedRun>([&] { return peek(row[0].toString()); }))
            key = row[0].toString();
    }
    if (key.isEmpty())
        key = MatchStore::newKey();
    connection_.run("INSERT OR IGNORE INTO runs VALUES (?, ?, ?, ?, ?, NULL, ?)",
                    {key, game, deal.daily ? 1 : 0, setRow, timestampNow(), runText(run)});
    transaction.commit();
    return load(key).value_or(SavedRun{key, run});
}

std::optional<SavedRun> RunStore::peek(const QString& key) {
    const Row row =
        connection_.run("SELECT set_id, record FROM runs WHERE key = ?", {key}).value(0);
    if (row.isEmpty())
        return std::nullopt;
    const CardSetPtr set = sets_.at(row[0].toLongLong());
    if (!set)
        connection_.fail(Error::Kind::Damaged, "a run has lost its cards");
    return SavedRun{key, run::Run(set, run::readRunRecord(parseJson(textOf(row[1]))))};
}

std::optional<SavedRun> RunStore::load(const QString& key) {
    std::optional<SavedRun> saved = peek(key);
    if (!saved || !takeOutcome(*saved))
        return saved;
    Transaction transaction(connection_);
    saved = peek(key); // Again under the lock, so that a choice made meanwhile is kept.
    if (saved && takeOutcome(*saved))
        write(*saved);
    transaction.commit();
    return saved;
}

std::optional<SavedRun> RunStore::underWay(GameId game) {
    for (const Row& row : connection_.run(kRunsUnderWay, {sqlText(nameOf(game))})) {
        auto saved = unlessDamaged<SavedRun>([&] { return load(row[0].toString()); });
        if (saved && !saved->run.isOver())
            return saved;
    }
    return std::nullopt;
}

SavedRun RunStore::choose(const SavedRun& seen, const run::Choice& choice) {
    Transaction transaction(connection_);
    SavedRun now = peek(seen.key).value_or(seen);
    takeOutcome(now);
    if (now.run.record() == seen.run.record())
        now.run.choose(choice);
    write(now);
    transaction.commit();
    if (now.run.isOver())
        modes_.concede(now.matchKey());
    return now;
}

bool RunStore::takeOutcome(SavedRun& saved) {
    using enum run::Choice::Verb;
    const int fought = saved.run.fought();
    while (saved.run.phase() == run::Phase::Fight) {
        const Outcome outcome = modes_.outcome(saved.matchKey());
        if (outcome == Outcome::Unfinished)
            break;
        saved.run.choose({outcome == Outcome::Won ? Win : outcome == Outcome::Lost ? Lose : Draw});
    }
    return saved.run.fought() != fought;
}

void RunStore::write(const SavedRun& saved) {
    connection_.run("UPDATE runs SET saved_at = ?, ended_day = coalesce(ended_day, ?), record = ? "
                    "WHERE key = ?",
                    {timestampNow(),
                     saved.run.isOver() ? QVariant(QDate::currentDate().toJulianDay()) : QVariant(),
                     runText(saved.run), saved.key});
}

std::vector<RunFacts> RunStore::facts() {
    std::map<QString, RunFacts> going;
    for (const Row& row : connection_.run("SELECT key FROM runs")) {
        const QString key = row[0].toString();
        if (ended_.contains(key))
            continue;
        if (const auto saved = unlessDamaged<SavedRun>([&] { return load(key); }))
            (saved->run.isOver() ? ended_ : going)[key] = factsOfRun(*saved);
    }
    std::vector<RunFacts> all;
    for (const Row& row :
         connection_.run("SELECT key, ended_day FROM runs ORDER BY saved_at DESC")) {
        const QString key = row[0].toString();
        if (const auto ended = ended_.find(key); ended != ended_.end())
            all.emplace_back(ended->second).endedDay = row[1].toLongLong();
        else if (going.contains(key))
            all.push_back(going[key]);
    }
    return all;
}

} // namespace rr::db
