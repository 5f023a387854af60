#pragma once

#include "app/base/field.h"
#include "engine/match/table_host.h"

namespace rr::app {

/// What a table does beyond showing the match and taking moves.
struct TableCapabilities {
    Q_GADGET
    QML_VALUE_TYPE(tableCapabilities)
    RR_FIELD(bool, save)
    RR_FIELD(bool, passOver) ///< Makes a single move unasked.
    RR_FIELD(bool, warn)     ///< Asks before a rash move.
    RR_FIELD(bool, help)     ///< Hint, undo and redo.
    RR_FIELD(bool, concede)
    RR_FIELD(bool, showResult)
    bool operator==(const TableCapabilities&) const = default;
};

inline constexpr TableCapabilities kFreePlay{.save = true,
                                             .passOver = true,
                                             .warn = true,
                                             .help = true,
                                             .concede = true,
                                             .showResult = true};
/// For a run or a draft, where every move stands.
inline constexpr TableCapabilities kForKeeps{
    .save = true, .passOver = true, .warn = true, .concede = true, .showResult = true};
/// For a lesson, a puzzle or a replay, whose own model sees to the rest.
inline constexpr TableCapabilities kGuided{};

/// A match to open: a new one, one with moves already made, or one from a position.
struct MatchPlan {
    CardSetPtr set;
    Record record;
    TableCapabilities can = kFreePlay;
    QString key{}; ///< In the history; empty for a match that is not there yet.
    std::array<qint64, 2> deckVersions{};
    /// To only watch, from this seat. Both seats then follow MatchController::watch.
    Seat spectator = kNobody;
    /// What to say, in place of a lesson's words, when a move is tried that is not on offer.
    QString notNow{};
    bool practice = false; ///< See db::SavedMatch.
    /// For a match that another computer referees. The record then only names the players.
    std::shared_ptr<TableHost> farHost{};
    QString friendFace{}; ///< The avatar of the person at that computer.
};

/// A fresh seed and today's date.
void stampNewMatch(Record& record);
/// The same players and decks with a new deal, the other player starting; or the same position.
MatchPlan rematchOf(MatchPlan plan);

} // namespace rr::app
