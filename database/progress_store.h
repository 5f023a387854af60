#pragma once

#include "engine/progress/deeds.h"

#include <QString>

#include <set>

namespace rr::db {

class Connection;
class Database;

/// How far the user has come with one achievement.
struct Headway {
    std::set<std::string> parts;
    QString source; ///< The key of the match that gave the latest part, or "run/KEY" or the like.
    qint64 day = 0; ///< Of that part.
};

/// All that the user has earned. It only grows, whatever is deleted from the history.
struct Earnings {
    std::map<std::string, Headway, std::less<>> byAchievement;
    std::set<std::pair<GameId, std::string>> goldCards;
    std::set<std::int64_t> dailyDays; ///< On which a daily puzzle or run was finished.

    /// Whether the deed would bring its achievement closer.
    [[nodiscard]] bool wants(const progress::Deed& deed) const;
};

/// Works out achievements from what the other stores hold. So nothing is missed if the app is
/// killed as a match ends, and what was played with an earlier release counts too.
class ProgressStore {
public:
    /// Replaying this many matches keeps other jobs waiting for less than a tenth of a second.
    static constexpr int kMatchesAtOnce = 12;

    ProgressStore(Connection& connection, Database& stores)
        : connection_(connection), stores_(stores) {}

    Earnings earnings();
    /// Notes what the runs, the drafts, the puzzles and the latest matches that were never read
    /// have earned. Returns whether older matches may be waiting for another call.
    bool catchUp(qint64 today);
    /// The day's puzzle keeps the streak even with a hint, but then counts for no achievement.
    void solveDailyPuzzle(qint64 day, bool hinted);

private:
    struct Finding {
        progress::Deed deed;
        QString source{};
    };

    std::vector<Finding> findingsOfMatch(qint64 id);
    /// Within a transaction.
    void note(const std::vector<Finding>& findings, qint64 day);

    Connection& connection_;
    Database& stores_;
};

} // namespace rr::db
