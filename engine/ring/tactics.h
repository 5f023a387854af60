#pragma once

#include "engine/ring/game.h"

namespace rr::ring {

/// What can be proved by looking at every line of play, with no net.
struct Tactics {
    /// The first move of a knockout in this turn that holds whatever the other boxer may have in
    /// hand, and whatever is drawn. It gives up once `keepLooking` returns false.
    static std::optional<Move> sureWin(const Game& game, const ViewOf<Game>& view,
                                       const std::function<bool()>& keepLooking);
    /// Removes the answers that lose at once, unless they all do.
    static void dropSuicides(const Game& game, const Game::State& world, Game::MoveList& moves);
    /// A move that even a learner would not make by mistake, such as spitting at full energy.
    static bool looksAbsurd(const Game& game, const Table& table, Move move);
    /// Changes whenever a turn begins.
    static int turnOf(const Table& table) { return table.round << 8 | table.clock; }
};

} // namespace rr::ring
