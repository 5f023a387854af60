#pragma once

#include "engine/run/run.h"

#include <QString>

namespace rr::db {

class CardSetStore;
class Connection;
class ModeStore;

struct SavedRun {
    QString key;
    run::Run run;

    /// In the history: that of the fight under way, or else of the next.
    [[nodiscard]] QString matchKey() const;
};

/// How a run stands, or how it ended.
struct RunFacts {
    QString key;
    GameId game = GameId::Affinage;
    int tier = 1;
    qint64 day = 0; ///< The Julian day of a daily run, or else 0.
    bool over = false;
    bool won = false;
    qint64 endedDay = 0; ///< Julian; 0 until it is over.
    std::string leader{};
    std::string boss{};
    int wins = 0;
    int fights = 0;
    int lives = 0;
    int mostLives = 0;
    int losses = 0;
    int bundles = 0; ///< Taken.
    CardIds deck{};  ///< With the leader.
    CardIds borrowed{};
    CardIds charms{};
};

/// The highest tier of the game that has been won, daily runs aside, or else 0.
int clearedTier(std::span<const RunFacts> runs, GameId game);

/// The user's runs. Whatever reads one first gives it the outcome of its fight, if that has ended.
class RunStore {
public:
    RunStore(Connection& connection, CardSetStore& sets, ModeStore& modes)
        : connection_(connection), sets_(sets), modes_(modes) {}

    /// A day has one daily run of each game, whose key this is.
    static QString dailyKey(GameId game, qint64 julianDay);

    /// Stores a run that has had no choice yet. If that daily run was begun, or if it is no daily
    /// and the game has another under way, gives that one in its place.
    SavedRun begin(const run::Run& run);
    std::optional<SavedRun> load(const QString& key);
    /// The game's run that is not over, daily runs aside.
    std::optional<SavedRun> underWay(GameId game);
    /// Makes the choice, unless the stored run has moved on from `seen`, as after a click in
    /// another window. Giving up concedes any fight. Gives the run as it then stands.
    SavedRun choose(const SavedRun& seen, const run::Choice& choice);

    /// The last played comes first.
    std::vector<RunFacts> facts();

    /// As stored, whatever its fight has come to. Throws InputError if it does not replay.
    std::optional<SavedRun> peek(const QString& key);

private:
    /// Whether its fight had ended.
    bool takeOutcome(SavedRun& saved);
    /// Within a transaction.
    void write(const SavedRun& saved);

    Connection& connection_;
    CardSetStore& sets_;
    ModeStore& modes_;
    std::map<QString, RunFacts> ended_; ///< These never change, so they are replayed once.
};

} // namespace rr::db
