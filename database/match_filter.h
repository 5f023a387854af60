#pragma once

#include "engine/core/types.h"

#include <QVariantList>

#include <map>

namespace rr::db {

class Connection;

/// Matches of different kinds are never counted together. Stored by number, like Outcome.
enum class MatchKind : std::uint8_t { Solo, Assisted, TwoPlayers, Computers, Friend };
inline constexpr int kMatchKinds = 5;
/// From the near seat: the user's where there is just one person, and otherwise the first.
enum class Outcome : std::uint8_t { Lost, Drawn, Won, Unfinished };

/// What results can be broken down by, and filtered on. A deck of the user's own goes by its id,
/// and any other by its name.
enum class Facet : std::uint8_t { Game, Deck, Version, FoeDeck, Foe, Seat };

/// The one description of "which matches" that the list and every total share.
struct MatchFilter {
    std::optional<GameId> game{};
    std::optional<bool> finished{};
    std::optional<MatchKind> kind{};
    std::optional<Outcome> outcome{};
    std::map<Facet, QVariant> facets{};
    qint64 sinceDay = 0; ///< A Julian day, in UTC.
    /// Each word must occur in the game, a deck or a player, whatever its case and accents.
    QString search{};
    /// What the user reads in place of a stored name, such as a level's name in French.
    std::map<QString, QString> aliases{};
};

/// On the table `match_facts`.
struct Condition {
    QString sql;
    QVariantList values;
};
Condition conditionFor(Connection& connection, const MatchFilter& filter);
QString columnOf(Facet facet);

} // namespace rr::db
