#pragma once

#include "database/match_filter.h"

// A mode, such as a run or a draft, plays its matches at the usual table and into the usual
// history. A match belongs to one by its key there.
namespace rr::db {

class MatchStore;
struct SavedMatch;

/// "run/KEY/3". The mode is also the name of its screen, and `savedKey` has no slash.
QString modeMatchKey(const QString& mode, const QString& savedKey, int number);
/// Empty for a match of no mode, like the next.
QString modeOf(const QString& matchKey);
QString savedKeyOf(const QString& matchKey);

/// Within the transaction that saves the match. Its first result stands. A win after a look at
/// both hands, as in a review, counts as a draw.
void noteModeOutcome(Connection& connection, const SavedMatch& match);
/// Within the transaction that deletes the match, and before it goes: unfinished, it is lost.
void forfeitModeMatch(Connection& connection, qint64 id);

/// How the matches of the modes ended. It outlasts the history.
class ModeStore {
public:
    ModeStore(Connection& connection, MatchStore& matches)
        : connection_(connection), matches_(matches) {}

    /// The person's. A match that has not begun is unfinished.
    Outcome outcome(const QString& matchKey);
    /// In the history; 0 if it is not there.
    qint64 matchId(const QString& matchKey);
    /// For the person, if the match has begun and is unfinished. Not within a transaction.
    void concede(const QString& matchKey);

private:
    Connection& connection_;
    MatchStore& matches_;
};

} // namespace rr::db
