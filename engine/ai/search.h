#pragma once

#include "engine/affinage/tactics.h"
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
    int priorWeight;
};

/// The search: finds the best few plans, then races them. In each world sampled from the view,
/// every plan is played on by both sides, each looking one move ahead with only its own cards in
/// sight. For one thread.
template <Game G>
class Search {
public:
    using State = typename G::State;

    Search(Judge<G>& judge, const SearchStyle& style)
        : judge_(&judge), style_(style), planner_(judge) {}

    /// The best of `openings`.
    ScoredMove run(const ViewOf<G>& view, std::span<const Move> openings, const Budget& budget,
                   Random& chance) {
        const std::int64_t before = judge_->simulations();
        const auto spent = [&] { return budget.spent(judge_->simulations() - before); };
        const auto width = static_cast<int>(std::clamp<std::int64_t>(
            budget.expected() / style_.simulationsPerBeamNode, 2, kMaxBeamWidth));
        pickCandidates(planner_.plan(sampleWorld(view, chance), openings, width,
                                     [&] { return spent() >= Budget::kAll; }));

        Race race(scores_, style_.priorWeight);
        const int atStart = spent();
        while (!isSettled(race) && scoreWorld(race, sampleWorld(view, chance), spent)) {
            race.addWorld(scores_);
            race.narrow(runnersAllowed(spent() - atStart, Budget::kAll - atStart));
        }
        const int leader = race.runners().front();
        return {candidates_[leader]->moves[0], race.meanScore(leader)};
    }

private:
    /// A play-out also ends here, in case changed cards let a turn go on for ever.
    static constexpr int kMaxPlayoutMoves = 200;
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

    Score playOut(State state, const Plan& plan) {
        const Seat seat = state.table.actor();
        int turn = G::Tactics::turnOf(state.table);
        int turnsLeft = style_.turns;
        for (int step = 0; step < kMaxPlayoutMoves && turnsLeft > 0 && !state.table.result;
             ++step) {
            judge_->game().apply(state, step < plan.moves.size() ? plan.moves[step]
                                                                 : judge_->greedyMove(state));
            const int now = G::Tactics::turnOf(state.table);
            turnsLeft -= std::exchange(turn, now) != now ? 1 : 0;
        }
        return judge_->score(state, seat);
    }

    Judge<G>* judge_;
    SearchStyle style_;
    Planner<G> planner_;
    FixedList<const Plan*, kMaxRunners> candidates_;
    FixedList<Score, kMaxRunners> scores_;
};

} // namespace rr::ai
