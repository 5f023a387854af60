#pragma once

#include "app/base/services.h"
#include "database/match_store.h"
#include "engine/review/review.h"
#include "engine/review/wording.h"

namespace rr::app {

/// A match of the history, laid out move by move.
struct StoredMatch {
    qint64 id = 0;
    db::SavedMatch saved;
    std::vector<review::MoveWords> words;
    std::vector<Seat> movers;
    std::vector<int> turns;            ///< The turn in which each move was made, from 1.
    std::vector<review::Grade> grades; ///< Empty unless a review was kept.

    [[nodiscard]] int length() const { return static_cast<int>(movers.size()); }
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
