#pragma once

#include "engine/affinage/tactics.h"
#include "engine/ai/planner.h"
#include "engine/ai/quick_mover.h"
#include "engine/ring/tactics.h"

namespace rr::ai {

/// Plays the plan, then lets both sides play on until `turns` new turns have begun, each looking
/// one move ahead with only its own cards in sight. Gives the mean of the planner's scores at the
/// plan's end and at the start of each turn: later ones see more, and earlier ones hold less luck.
template <Game G>
Score playOut(Judge<G>& judge, typename G::State state, const Plan& plan, int turns,
              QuickMover<G>& mover) {
    // Changed cards might let a turn go on for ever.
    constexpr int kMaxTurnMoves = 100;
    const Seat seat = state.table.actor();
    int turn = G::Tactics::turnOf(state.table);
    for (const Move move : plan.moves)
        judge.game().apply(state, move);
    Score score = judge.score(state, seat);
    int total = score;
    for (int played = 0; played < turns; ++played) {
        int moves = 0;
        for (; moves < kMaxTurnMoves && !state.table.result &&
               G::Tactics::turnOf(state.table) == turn;
             ++moves)
            judge.game().apply(state, mover.pick(judge, state));
        if (moves > 0)
            score = judge.score(state, seat);
        total += score;
        turn = G::Tactics::turnOf(state.table);
    }
    return total / (1 + turns);
}

} // namespace rr::ai
