#pragma once

#include "engine/affinage/tactics.h"
#include "engine/ai/belief.h"
#include "engine/ai/budget.h"
#include "engine/ai/planner.h"
#include "engine/ai/race.h"
#include "engine/ring/tactics.h"

namespace rr::ai {

struct SearchStyle {
    int simulationsPerBeamNode; ///< Of the budget; sets the planner's width.
    int candidates;
    int candidatesPerOpening; ///< Near copies of one plan must not crowd out other first moves.
    int turns;                ///< Each plan is played on until this many new turns have begun.
    int planWeight;           ///< Of the score at the plan's end, each later one counting 1.
};

/// The search: finds the best few plans, then races them. In each world sampled from the view,
/// every plan is played on by both sides, each looking one move ahead with only its own cards in
/// sight. For one thread.
template <Game G>
class Search {
public:
    using State = typename G::State;

    Search(Judge<G>& judge, const SearchStyle& style)
        : judge_(&judge), style_(style), planner_(judge), belief_(judge) {}

    /// The best of `openings`.
    ScoredMove run(const ViewOf<G>& view, std::span<const Move> openings, const Budget& budget,
                   Random& chance, const Trail<G>& trail = {}) {
        const std::int64_t before = judge_->simulations();
        // Reading a trail costs about a thousand simulations.
        constexpr int kLeastForBelief = 4000;
        belief_.read(budget.expected() >= kLeastForBelief ? trail : Trail<G>{}, view, chance);
        const auto spent = [&] { return budget.spent(judge_->simulations() - before); };
        const auto width = static_cast<int>(std::clamp<std::int64_t>(
            budget.expected() / style_.simulationsPerBeamNode, 2, kMaxBeamWidth));
        pickCandidates(planner_.plan(sampleWorld(view, chance), openings, width,
                                     [&] { return spent() >= Budget::kAll; }));

        Race race(scores_);
        const int atStart = spent();
        while (!isSettled(race) && scoreWorld(race, belief_.sample(view, chance), spent)) {
            race.addWorld(scores_);
            race.narrow(runnersAllowed(spent() - atStart, Budget::kAll - atStart));
        }
        const int leader = race.runners().front();
        return {candidates_[leader]->moves[0], race.meanScore(leader)};
    }

    /// The mean of the scores at the plan's end and at the start of each turn after it. Later
    /// scores see more, and earlier ones hold less luck.
    Score playOut(State state, const Plan& plan) {
        const Seat seat = state.table.actor();
        int turn = G::Tactics::turnOf(state.table);
        for (const Move move : plan.moves)
            judge_->game().apply(state, move);
        Score score = judge_->score(state, seat);
        int total = style_.planWeight * score;
        for (int played = 0; played < style_.turns; ++played) {
            if (finishTurn(state, turn))
                score = judge_->score(state, seat);
            total += score;
            turn = G::Tactics::turnOf(state.table);
        }
        return total / (style_.planWeight + style_.turns);
    }

private:
    /// Changed cards might let a turn go on for ever.
    static constexpr int kMaxTurnMoves = 100;
    static constexpr int kLeastWorlds = 2;

    void pickCandidates(std::span<const Plan> plans) {
        candidates_.clear();
        scores_.clear();
        for (const Plan& plan : plans) {
            const auto alike = std::ranges::count(
                candidates_, plan.moves[0], [](const Plan* other) { return other->moves[0]; });
            if (alike < style_.candidatesPerOpening && candidates_.size() < style_.candidates) {
                candidates_.push(&plan);
                scores_.push(plan.score);
            }
        }
    }

    /// The field shrinks as the budget goes, so the last two get the most worlds.
    [[nodiscard]] int runnersAllowed(int spent, int whole) const {
        const int halvings = std::bit_width(static_cast<unsigned>(candidates_.size() - 1));
        return std::max(2, candidates_.size() >> (spent * halvings / std::max(whole, 1)));
    }

    [[nodiscard]] bool isSettled(const Race& race) const {
        const auto opening = [&](int option) { return candidates_[option]->moves[0]; };
        return race.worlds() == kMaxWorlds ||
               (race.worlds() >= kLeastWorlds &&
                std::ranges::all_of(race.runners(), [&](int option) {
                    return opening(option) == opening(race.runners().front());
                }));
    }

    /// False if the budget ran out first.
    template <class Spent>
    bool scoreWorld(const Race& race, const State& world, const Spent& spent) {
        return std::ranges::all_of(race.runners(), [&](int option) {
            if (spent() >= Budget::kAll)
                return false;
            scores_[option] = playOut(world, *candidates_[option]);
            return true;
        });
    }

    /// False if that turn was over already.
    bool finishTurn(State& state, int turn) {
        int moves = 0;
        for (; moves < kMaxTurnMoves && !state.table.result &&
               G::Tactics::turnOf(state.table) == turn;
             ++moves)
            judge_->game().apply(state, judge_->greedyMove(state));
        return moves > 0;
    }

    Judge<G>* judge_;
    SearchStyle style_;
    Planner<G> planner_;
    Belief<G> belief_;
    FixedList<const Plan*, kMaxRunners> candidates_;
    FixedList<Score, kMaxRunners> scores_;
};

} // namespace rr::ai
