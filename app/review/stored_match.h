#pragma once

#include "database/match_store.h"
#include "engine/review/review.h"
#include "engine/review/wording.h"

#include <QObject>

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

/// `source` holds the match's `id`, or the `key` that a table saved it under; with neither, it is
/// the latest finished match. `done` gets null if there is none, or after a failure that the user
/// was told of. Opening a person's unfinished match shows them its secrets, and so marks it as
/// assisted.
void openStoredMatch(QObject* context, const QVariantMap& source,
                     const std::function<void(const StoredMatchPtr&)>& done);

/// [{card: CardData}], for OpenCards.
QVariantList cardsToShow(const CardSetPtr& set, const CardIds& ids);
/// The hand of the view's own player.
CardIds handOf(const PlayerView& view);
QString inOwnLanguage(const Text& text);
QStringList toStringList(std::span<const std::string> moves);

} // namespace rr::app
