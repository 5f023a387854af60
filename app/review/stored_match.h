#pragma once

#include "app/base/services.h"
#include "database/match_store.h"
#include "engine/review/review.h"
#include "engine/review/wording.h"

#include <QCoreApplication>

namespace rr::app {

/// A match of the history, laid out move by move.
struct StoredMatch {
    Q_DECLARE_TR_FUNCTIONS(StoredMatch)

public:
    /// As the tables count: Affinage has no rounds, and each player's turns are numbered alike.
    struct Moment {
        int round = 0;
        int turn = 1; ///< 0 for the redraw.
    };

    qint64 id = 0;
    db::SavedMatch saved;
    std::vector<review::MoveWords> words;
    std::vector<Seat> movers;
    std::vector<PlayerView> views; ///< The mover's, before each move.
    std::vector<int> turns;        ///< How many turns had begun when each move was made.
    std::vector<Moment> moments;
    /// False for a forced move, and for a pass that only closes a turn in which more was done.
    std::vector<bool> isChoice;
    std::vector<review::Grade> grades;       ///< Empty unless a review was kept, with its reasons.
    std::vector<review::Grade> formerGrades; ///< Those of an earlier version, which lack them.

    [[nodiscard]] int length() const { return static_cast<int>(movers.size()); }
    /// Such as "Turn 7" or "Round 2, turn 3".
    [[nodiscard]] QString when(int move) const;
    /// The record after that many moves.
    [[nodiscard]] Record upTo(int moves) const;
};
using StoredMatchPtr = std::shared_ptr<const StoredMatch>;

/// The match is the one with that `id`, or else the one that a table saved under `key`, or else
/// the latest finished one. `done` gets null if there is none, or after a failure that the user
/// was told of. Opening a person's unfinished match shows them its secrets, and so marks it as
/// assisted.
void openStoredMatch(Services& services, QObject* context, qint64 id, const QString& key,
                     const std::function<void(const StoredMatchPtr&)>& done);

QList<CardData> cardsToShow(const CardSetPtr& set, const CardIds& ids);
/// The hand of the view's own player.
CardIds handOf(const PlayerView& view);

} // namespace rr::app
