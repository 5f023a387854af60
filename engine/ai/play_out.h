#pragma once

#include "engine/affinage/tactics.h"
#include "engine/ai/planner.h"
#include "engine/ai/quick_mover.h"
#include "engine/ring/tactics.h"

namespace rr::ai {

/// Returns the turn that the plan began in, which its last move may have ended.
template <Game G>
int followPlan(const G& game, typename G::State& state, const Plan& plan) {
    const int turn = G::Tactics::turnOf(state.table);
    for (const Move move : plan.moves)
        game.apply(state, move);
    return turn;
}

/// Both sides look one move ahead with only their own cards in sight, until `turn` is over.
/// Returns whether any move was made.
template <Game G>
bool finishTurn(Judge<G>& judge, typename G::State& state, int turn, QuickMover<G>& mover) {
    // Changed cards might let a turn go on for ever.
    constexpr int kMaxTurnMoves = 100;
    int moves = 0;
    for (; moves < kMaxTurnMoves && !state.table.result && G::Tactics::turnOf(state.table) == turn;
         ++moves)
        judge.game().apply(state, mover.pick(judge, state));
    return moves > 0;
}

/// Plays the plan, then plays on until `turns` new turns have begun. Gives the mean of the
/// planner's scores at the plan's end and at the start of each turn: later ones see more, and
/// earlier ones hold less luck.
template <Game G>
Score playOut(Judge<G>& judge, typename G::State state, const Plan& plan, int turns,
              QuickMover<G>& mover) {
    const Seat seat = state.table.actor();
    int turn = followPlan(judge.game(), state, plan);
    Score score = judge.score(state, seat);
    int total = score;
    for (int played = 0; played < turns; ++played) {
        if (finishTurn(judge, state, turn, mover))
            score = judge.score(state, seat);
        total += score;
        turn = G::Tactics::turnOf(state.table);
    }
    return total / (1 + turns);
}

/// The planner's chance three turns on, as the other seat judges it. It holds too much luck to
/// compare plans by, but its mean is honest: the view that picked a plan would flatter it.
template <Game G>
Score outlookOf(Judge<G>& judge, typename G::State state, const Plan& plan, QuickMover<G>& mover) {
    constexpr int kTurns = 3;
    const Seat seat = state.table.actor();
    int turn = followPlan(judge.game(), state, plan);
    for (int played = 0; played < kTurns; ++played) {
        finishTurn(judge, state, turn, mover);
        turn = G::Tactics::turnOf(state.table);
    }
    return kWin - judge.score(state, other(seat));
}

} // namespace rr::ai
