#pragma once

#include "engine/affinage/tactics.h"
#include "engine/ai/judge.h"

namespace rr::ai {

/// Makes nearly the moves that Judge::greedyMove would, for about half the simulations. It
/// remembers what each move gained in the same surroundings, and judges again only the best few.
/// In a game whose moves have no surroundings, it is plainly greedy. For one thread.
template <Game G>
class QuickMover {
public:
    using State = typename G::State;

    /// Forgets all. Until it is first called, or after `remembers` was false, moves are greedy.
    void restart(bool remembers) {
        gains_.assign(remembers && kHasSurroundings ? kSlots : 0, Gain{});
    }

    Move pick(Judge<G>& judge, const State& state) {
        judge.game().listMoves(state, moves_);
        if constexpr (kHasSurroundings) {
            if (!gains_.empty() && moves_.size() >= kLeastMoves && moves_[0].verb == Verb::Next)
                return pickAmongMany(judge, state);
        }
        return judge.greedyMove(state, moves_);
    }

private:
    static constexpr bool kHasSurroundings = requires { typename G::Tactics::Surroundings; };
    static constexpr int kSlots = 1 << 13;
    /// Two played as well as three, and better than all, in the same time.
    static constexpr int kJudgedAgain = 2;
    /// With fewer, judging them all costs no more.
    static constexpr int kLeastMoves = kJudgedAgain + 3;
    /// A remembered gain is seldom off by more than this.
    static constexpr int kSlack = kLogitOne / 2;

    struct Gain {
        std::uint32_t key = 0;
        int logit = 0;
    };
    struct Hope {
        int gain;
        Move move;
        Gain* memory;
    };

    Move pickAmongMany(Judge<G>& judge, const State& state) {
        const int before = judge.logit(state, state.table.actor());
        Move best = moves_[0];
        int most = judge.logitOf(state, best) - before;
        const auto weigh = [&](Move move) {
            const int gain = judge.logitOf(state, move) - before;
            best = gain > most ? move : best;
            most = std::max(most, gain);
            return gain;
        };

        const typename G::Tactics::Surroundings surroundings(state.table);
        FixedList<Hope, kJudgedAgain + 1> hopes;
        for (const Move move : std::span(moves_).subspan(1)) {
            const std::uint64_t key = surroundings.keyOf(move);
            Gain& memory = gains_[key % kSlots];
            if (const auto check = static_cast<std::uint32_t>(key >> 32); memory.key != check) {
                memory = {check, weigh(move)};
                continue;
            }
            hopes.push({memory.logit, move, &memory});
            for (int at = hopes.size() - 1; at > 0 && hopes[at].gain > hopes[at - 1].gain; --at)
                std::swap(hopes[at], hopes[at - 1]);
            hopes.shrinkTo(std::min(hopes.size(), kJudgedAgain));
        }
        for (const Hope& hope : hopes) {
            if (hope.gain + kSlack >= most)
                hope.memory->logit = (hope.gain + weigh(hope.move)) / 2;
        }
        return best;
    }

    std::vector<Gain> gains_;
    typename G::MoveList moves_;
};

} // namespace rr::ai
