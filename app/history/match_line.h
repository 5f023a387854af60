#pragma once

#include "app/history/history_terms.h"
#include "database/match_store.h"

#include <QCoreApplication>

namespace rr::app {

/// A stored match in words, seen from the user's seat where there is just one.
struct MatchLine {
    Q_GADGET
    QML_VALUE_TYPE(matchLine)
    Q_DECLARE_TR_FUNCTIONS(rr::app::MatchLine)
    /// The match's id. Empty for no match.
    RR_FIELD(QString, key)
    RR_FIELD(rr::app::Game::Id, game)
    RR_FIELD(QString, title)
    RR_FIELD(QString, decks)
    RR_FIELD(QString, when)
    RR_FIELD(rr::app::MatchOutcome::Id, outcome)
    /// False with two people, or with none.
    RR_FIELD(bool, yours)
    RR_FIELD(QString, verdict)
    RR_FIELD(QString, ending)
    RR_FIELD(bool, assisted)
    RR_FIELD(bool, resumable)
    /// A run or a draft waits for its result. Only the history's list knows.
    RR_FIELD(bool, atStake)

    bool operator==(const MatchLine&) const = default;

    static MatchLine of(const db::MatchSummary& match);
    static bool isResumable(const db::MatchSummary& match);
    /// A stored player's name, level or "human", as the user reads it.
    static QString whoIs(const QString& label);

private:
    static QString playerName(const db::MatchSummary& match, Seat seat);
    static QString whenPlayed(const db::MatchSummary& match);
    static QString howEnded(const db::MatchSummary& match);
};

} // namespace rr::app
