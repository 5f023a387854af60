#pragma once

#include "engine/ai/budget.h"
#include "engine/ai/judge.h"

#include <cmath>
#include <span>

namespace rr::bench {

/// Information-set Monte Carlo tree search with the same net: the method that the shipped search
/// is measured against. One tree serves every sampled world. A move starts with the net's score
/// for the position that it leaves, in place of a play-out.
template <Game G>
class TreeSearch {
public:
    TreeSearch(const G& game, const ai::Net& net, double exploration)
        : game_(game), judge_(game, net), exploration_(exploration) {}

    Move run(const ViewOf<G>& view, const ai::Budget& budget, Random& chance) {
        const std::int64_t before = judge_.simulations();
        nodes_.assign(1, {});
        int passes = 0;
        do {
            auto world = sampleWorld(view, chance);
            descend(0, world, view.seat);
        } while (nodes_[0].children.size() > 1 &&
                 budget.spent(judge_.simulations() - before + ++passes) < ai::Budget::kAll);
        const auto visitsOf = [&](int child) { return nodes_[child].visits; };
        return nodes_[*std::ranges::max_element(nodes_[0].children, {}, visitsOf)].move;
    }

private:
    struct Node {
        Move move{};
        double total = 0; ///< For the player who made the move.
        int visits = 1;
        int chances = 0; ///< The passes in which the move was legal.
        std::vector<int> children{};
    };

    int childFor(int parent, Move move, const typename G::State& state) {
        for (const int child : nodes_[parent].children) {
            if (nodes_[child].move == move)
                return child;
        }
        nodes_.push_back({move, ai::winChanceOf(judge_.scoreAfter(state, move))});
        return nodes_[parent].children.emplace_back(static_cast<int>(nodes_.size()) - 1);
    }

    /// Returns `seat`'s win chance.
    double descend(int node, typename G::State& state, Seat seat) {
        game_.listMoves(state, moves_);
        int best = -1;
        double bestBound = -1;
        for (const Move move : moves_) {
            const int index = childFor(node, move, state);
            Node& child = nodes_[index];
            const double bound = child.total / child.visits +
                                 exploration_ * std::sqrt(std::log(++child.chances) / child.visits);
            if (bound > bestBound) {
                bestBound = bound;
                best = index;
            }
        }
        const Seat mover = state.table.actor();
        game_.apply(state, nodes_[best].move);
        const double chance = state.table.result || nodes_[best].visits == 1
                                  ? ai::winChanceOf(judge_.score(state, seat))
                                  : descend(best, state, seat);
        nodes_[best].total += mover == seat ? chance : 1 - chance;
        ++nodes_[best].visits;
        return chance;
    }

    const G& game_;
    ai::Judge<G> judge_;
    double exploration_;
    std::vector<Node> nodes_;
    typename G::MoveList moves_;
};

} // namespace rr::bench
