#pragma once

#include "engine/ai/judge.h"

#include <span>

namespace rr::ai {

inline constexpr int kMaxPlanMoves = 24;
inline constexpr int kMaxBeamWidth = 128;

/// A player's own moves in a row, up to the first that hands over the decision or shows them a
/// hidden card. It is therefore legal in every world that fits their view.
struct Plan {
    FixedList<Move, kMaxPlanMoves> moves;
    Score score = kLoss; ///< Of the position that it leaves.
};

/// Finds the best plans by beam search. For one thread; its memory is taken once.
template <Game G>
class Planner {
public:
    using State = typename G::State;

    explicit Planner(Judge<G>& judge) : judge_(&judge), seen_(kSeenSlots) {
        plans_.reserve(kMaxPlans + 1);
        branches_.reserve(kMaxBeamWidth + 1);
    }

    /// Plans that begin with one of `openings`, best first, and never none. Once `hurry()` is true
    /// it settles for plans that are cut short.
    template <class Hurry>
    std::span<const Plan> plan(const State& world, std::span<const Move> openings, int width,
                               Hurry&& hurry) {
        ++visit_;
        plans_.clear();
        branches_.clear();
        beam_.reserve(width);
        nextBeam_.reserve(width);
        beam_.assign(1, {world, {}});
        branchOut(0, openings, width);
        while (!branches_.empty()) {
            growBeam();
            for (int node = 0; node < std::ssize(beam_); ++node) {
                if (beam_[node].plan.moves.size() == kMaxPlanMoves || hurry()) {
                    keep(beam_[node].plan);
                    continue;
                }
                judge_->game().listMoves(beam_[node].state, moves_);
                branchOut(node, moves_, width);
            }
            if (branches_.empty() && plans_.empty())
                keep(beam_.front().plan);
        }
        return plans_;
    }

    static bool endsPlan(const State& before, const State& after) {
        const Seat seat = before.table.actor();
        return after.table.result || after.table.actor() != seat ||
               dependsOnLuck(before, after, seat);
    }

private:
    static constexpr int kMaxPlans = 96;
    static constexpr int kSeenSlots = 1 << 13;

    struct Node {
        State state;
        Plan plan;
    };
    struct Branch {
        int parent;
        Move move;
        Score score;
    };

    /// Positions that the net cannot tell apart count as one. That merges the orders in which the
    /// same cards can be played, and mirror images too.
    bool isNew(int logit) {
        const std::uint64_t entry = visit_ << 32 | static_cast<std::uint32_t>(logit);
        return std::exchange(seen_[static_cast<unsigned>(logit) % kSeenSlots], entry) != entry;
    }

    template <class Item>
    static void insertRanked(std::vector<Item>& ranking, const Item& item, int most) {
        if (std::ssize(ranking) == most && item.score <= ranking.back().score)
            return;
        ranking.insert(std::ranges::upper_bound(ranking, item.score, std::greater{}, &Item::score),
                       item);
        if (std::ssize(ranking) > most)
            ranking.pop_back();
    }

    void keep(const Plan& plan) { insertRanked(plans_, plan, kMaxPlans); }

    void branchOut(int parent, std::span<const Move> moves, int width) {
        const Node& node = beam_[parent];
        const Seat seat = node.state.table.actor();
        for (const Move move : moves) {
            State next = node.state;
            judge_->game().apply(next, move);
            Score score = kLoss;
            if (next.table.result) {
                score = scoreOfResult(*next.table.result, seat);
            } else {
                const int logit = judge_->logitAfter(node.state, next);
                if (!isNew(logit))
                    continue;
                score = scoreOfLogit(logit);
            }
            if (endsPlan(node.state, next)) {
                Plan plan{node.plan.moves, score};
                plan.moves.push(move);
                keep(plan);
            } else {
                insertRanked(branches_, Branch{parent, move, score}, width);
            }
        }
    }

    void growBeam() {
        nextBeam_.clear();
        for (const Branch& branch : branches_) {
            Node& node = nextBeam_.emplace_back(beam_[branch.parent]);
            judge_->game().apply(node.state, branch.move);
            node.plan.moves.push(branch.move);
            node.plan.score = branch.score;
        }
        std::swap(beam_, nextBeam_);
        branches_.clear();
    }

    Judge<G>* judge_;
    std::vector<Node> beam_;
    std::vector<Node> nextBeam_;
    std::vector<Branch> branches_;
    std::vector<Plan> plans_;
    std::vector<std::uint64_t> seen_;
    std::uint64_t visit_ = 0;
    typename G::MoveList moves_;
};

} // namespace rr::ai
