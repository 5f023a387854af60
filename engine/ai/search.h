#pragma once

#include "engine/ai/belief.h"
#include "engine/ai/budget.h"
#include "engine/ai/play_out.h"
#include "engine/ai/race.h"
#include "engine/core/parallel.h"

namespace rr::ai {

/// Reading a trail costs about a thousand simulations, so a smaller budget goes without.
inline constexpr int kLeastForBelief = 4000;
/// From this budget on, the search plays enough worlds to learn from earlier ones, and to wait for
/// the rare ones before it drops a plan.
inline constexpr int kLeastForPatience = 10'000;

struct SearchStyle {
    int simulationsPerBeamNode; ///< Of the budget; sets the planner's width.
    int candidates;
    int candidatesPerOpening; ///< Near copies of one plan must not crowd out other first moves.
    int turns;                ///< Each plan is played on until this many new turns have begun.
    /// With a large budget, no plan is dropped before this many worlds: the card that decides
    /// between two plans may be in only one world out of ten.
    int patientWorlds;
    /// With a large budget, the win chance is measured afresh in this many worlds. With 0, the
    /// race's own score stands for it.
    int outlookWorlds;
};

/// The search: finds the best few plans, then races them, by playing each out in worlds sampled
/// from the view. It is called from one thread, and may play worlds out on more.
template <Game G>
class Search {
public:
    using State = typename G::State;

    Search(Judge<G>& judge, const SearchStyle& style, int threads = 1)
        : judge_(&judge), style_(style), planner_(judge), belief_(judge), movers_(threads) {
        for (int thread = 1; thread < threads; ++thread)
            helpers_.emplace_back(judge.game(), judge.net());
        heat_.reserve(threads == 1 ? 1 : threads * kPlayOutsPerThread);
    }

    /// The best of `openings`.
    ScoredMove run(const ViewOf<G>& view, std::span<const Move> openings, const Budget& budget,
                   Random& chance, const Trail<G>& trail = {}) {
        const std::int64_t before = judge_->simulations();
        belief_.read(budget.expected() >= kLeastForBelief ? trail : Trail<G>{}, view, chance);
        const bool patient = budget.expected() >= kLeastForPatience;
        const int outlooks = patient ? style_.outlookWorlds : 0;
        const auto setAside =
            static_cast<int>(outlooks * kSimulationsPerOutlook * Budget::kAll / budget.expected());
        const auto spent = [&] { return setAside + budget.spent(judge_->simulations() - before); };
        const auto width = static_cast<int>(std::clamp<std::int64_t>(
            budget.expected() / style_.simulationsPerBeamNode, 2, kMaxBeamWidth));
        pickCandidates(planner_.plan(sampleWorld(view, chance), openings, width,
                                     [&] { return spent() >= Budget::kAll; }));

        for (QuickMover<G>& mover : movers_)
            mover.restart(patient);
        Race race(scores_);
        const int atStart = spent();
        while (!isSettled(race) && spent() < Budget::kAll) {
            runHeat(race, view, chance, [&](const Judge<G>& judge) {
                return (&judge == judge_ ? spent() : budget.spent(0)) >= Budget::kAll;
            });
            for (const World& world : heat_) {
                if (world.isScored)
                    race.addWorld(world.scores);
            }
            const int used = spent() - atStart;
            const int whole = Budget::kAll - atStart;
            if (!patient || race.worlds() >= style_.patientWorlds || used >= whole / 3)
                race.narrow(runnersAllowed(used, whole));
        }
        const int leader = race.runners().front();
        const Plan& plan = *candidates_[leader];
        // With no world played, it was stopped or has run out of time.
        if (outlooks == 0 || race.worlds() == 0)
            return {plan.moves[0], race.meanScore(leader)};
        return {plan.moves[0], outlook(view, plan, outlooks, chance)};
    }

private:
    /// Enough work to be worth starting a thread for: about a millisecond.
    static constexpr int kPlayOutsPerThread = 32;
    static constexpr int kLeastWorlds = 2;
    static constexpr int kSimulationsPerOutlook = 100; ///< About, in Ring.

    struct World {
        State state;
        std::array<Score, kMaxRunners> scores{};
        bool isScored = false;
    };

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

    Score outlook(const ViewOf<G>& view, const Plan& plan, int worlds, Random& chance) {
        int total = 0;
        for (int world = 0; world < worlds; ++world)
            total += outlookOf(*judge_, belief_.sample(view, chance), plan, movers_.front());
        return total / worlds;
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

    /// Plays out the runners in new worlds. One that `mustStop` cuts short is left unscored.
    template <class MustStop>
    void runHeat(const Race& race, const ViewOf<G>& view, Random& chance,
                 const MustStop& mustStop) {
        const auto threads = static_cast<int>(helpers_.size()) + 1;
        const auto each = threads == 1 ? 1 : kPlayOutsPerThread / std::ssize(race.runners());
        heat_.clear();
        while (std::ssize(heat_) < threads * each && race.worlds() + std::ssize(heat_) < kMaxWorlds)
            heat_.push_back({belief_.sample(view, chance)});
        const auto work = [&](int thread) {
            Judge<G>& judge = thread == 0 ? *judge_ : helpers_[thread - 1];
            for (int index = thread; index < std::ssize(heat_); index += threads) {
                World& world = heat_[index];
                world.isScored = std::ranges::all_of(race.runners(), [&](int option) {
                    if (mustStop(judge))
                        return false;
                    world.scores[option] = playOut(judge, world.state, *candidates_[option],
                                                   style_.turns, movers_[thread]);
                    return true;
                });
            }
        };
        if (threads == 1)
            return work(0);
        forEachInParallel(threads, threads, work);
        for (Judge<G>& helper : helpers_)
            judge_->takeCountOf(helper);
    }

    Judge<G>* judge_;
    SearchStyle style_;
    Planner<G> planner_;
    Belief<G> belief_;
    std::vector<Judge<G>> helpers_;
    std::vector<QuickMover<G>> movers_; ///< One for each thread.
    std::vector<World> heat_;
    FixedList<const Plan*, kMaxRunners> candidates_;
    FixedList<Score, kMaxRunners> scores_;
};

} // namespace rr::ai
