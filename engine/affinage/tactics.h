#pragma once

#include "engine/affinage/game.h"

namespace rr::affinage {

/// What can be proved by looking at every line of play, with no net.
struct Tactics {
    /// The first move of a turn that kills the enemy's last chief when they have no other left to
    /// place. Shorter turns come first. It gives up once `keepLooking` returns false.
    static std::optional<Move> sureWin(const Game& game, const ViewOf<Game>& view,
                                       const std::function<bool()>& keepLooking);
    /// Removes the moves that end the turn with no chief, unless they all do.
    static void dropSuicides(const Game& game, const Game::State& world, Game::MoveList& moves);
    /// A move that even a learner would not make by mistake, such as harming their own troop.
    static bool looksAbsurd(const Game& game, const Table& table, Move move);
    /// Changes whenever a turn begins.
    static int turnOf(const Table& table) { return table.turn; }
};

} // namespace rr::affinage
