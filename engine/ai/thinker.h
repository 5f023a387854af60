#pragma once

#include "engine/ai/levels.h"

namespace rr::ai {

struct Decision {
    Move move;
    Score score;
    std::int64_t simulations;
};

/// A Player at one game. It is given only a view, and remembers nothing between decisions: the
/// same view, trail and seed bring the same move. For one thread.
template <Game G>
class Thinker {
public:
    /// Throws InputError if the player's net is for the other game.
    Thinker(const G& game, const Player& player);
    Thinker(const Thinker&) = delete;
    Thinker& operator=(const Thinker&) = delete;

    /// The view must be the actor's.
    Decision decide(const ViewOf<G>& view, std::uint64_t seed, const std::stop_token& stop = {},
                    const Trail<G>& trail = {});

private:
    using State = typename G::State;

    ScoredMove choose(const ViewOf<G>& view, Random& chance, const std::stop_token& stop);
    ScoredMove playLevel(const ViewOf<G>& view, const State& world, Random& chance,
                         const std::stop_token& stop);
    ScoredMove playRoughly(const ViewOf<G>& view, const LevelStyle& style, const Budget& budget,
                           Random& chance);
    ScoredMove lookAhead(const ViewOf<G>& view, const State& world, Random& chance,
                         const Budget& budget);

    const G& game_;
    Player player_;
    Judge<G> judge_;
    std::unique_ptr<Search<G>> search_; ///< Large, so only the levels that search have one.
    const Trail<G>* trail_ = nullptr;   ///< During a decision.
    typename G::MoveList moves_;
    std::vector<ScoredMove> ranking_;
};

extern template class Thinker<affinage::Game>;
extern template class Thinker<ring::Game>;

} // namespace rr::ai
