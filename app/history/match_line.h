#pragma once

#include "database/match_store.h"

#include <QCoreApplication>
#include <QVariantMap>

namespace rr::app {

/// A stored match in words, seen from the user's seat where there is just one.
class MatchLine {
    Q_DECLARE_TR_FUNCTIONS(rr::app::MatchLine)

public:
    /// key, game, title, decks, when, outcome ("won", "lost", "draw", "decided" or "unfinished"),
    /// verdict, ending, assisted, resumable.
    static QVariantMap of(const db::MatchSummary& match);
    static bool isResumable(const db::MatchSummary& match);
    /// A stored player's name, level or "human", as the user reads it.
    static QString whoIs(const QString& label);

private:
    static QString playerName(const db::MatchSummary& match, Seat seat);
    static QString when(const db::MatchSummary& match);
    static QString ending(const db::MatchSummary& match);
};

} // namespace rr::app
