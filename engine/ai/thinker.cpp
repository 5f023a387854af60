#include "engine/ai/thinker.h"

#include "engine/ai/short_sight.h"

namespace rr::ai {
namespace {

constexpr int kLookaheadMoves = 5;
constexpr int kLookaheadDecisions = 10;
constexpr int kLookaheadWorlds = 24;
constexpr int kMaxRoughWorlds = 64;
/// What a learner's impression counts, beside LevelStyle::insight. A result outweighs the rest.
constexpr int kPerFacePoint = 10;
constexpr int kPerResultPoint = 10'000;
/// Positions that the proof of a sure win may visit. They cost a fraction of a simulation each.
constexpr int kProofPositions = 150'000;

template <Game G>
Player withNet(Player player, const G& game) {
    if (!player.net)
        player.net = Net::shippedFor(game);
    requireGame(*player.net, G::kId);
    return player;
}

void sortBestFirst(std::vector<ScoredMove>& ranking) {
    std::ranges::sort(ranking, {}, [](const ScoredMove& scored) {
        const Move move = scored.move;
        return std::tuple(-scored.score, move.verb, move.card, move.first, move.second);
    });
}

/// The first of the moves that leave the least danger.
template <Game G>
Move firstSafest(const G& game, const ViewOf<G>& view, std::span<const ScoredMove> ranking) {
    Move safest = ranking.front().move;
    int least = INT32_MAX;
    for (; !ranking.empty() && least > 0; ranking = ranking.subspan(1)) {
        if (const int danger = dangerAfter(game, view, ranking.front().move); danger < least) {
            least = danger;
            safest = ranking.front().move;
        }
    }
    return safest;
}

} // namespace

template <Game G>
Thinker<G>::Thinker(const G& game, const Player& player)
    : game_(game), player_(withNet(player, game)), judge_(game, *player_.net) {
    if (player.level == Level::Pro || player.level == Level::Champion)
        search_ = std::make_unique<Search<G>>(judge_, searchStyleOf(G::kId), player.threads);
}

template <Game G>
Decision Thinker<G>::decide(const ViewOf<G>& view, std::uint64_t seed, const std::stop_token& stop,
                            const Trail<G>& trail) {
    const std::int64_t before = judge_.simulations();
    trail_ = &trail;
    Random chance(deriveSeed(seed, 0));
    const auto [move, score] = choose(view, chance, stop);
    return {move, score, judge_.simulations() - before};
}

template <Game G>
ScoredMove Thinker<G>::choose(const ViewOf<G>& view, Random& chance, const std::stop_token& stop) {
    const State world = sampleWorld(view, chance);
    game_.listMoves(world, moves_);
    if (moves_[0].verb == Verb::Keep && player_.level != Level::Random)
        return {judge_.greedyMove(world), judge_.score(world, view.seat)};
    switch (player_.level) {
    case Level::Random:
        return {game_.randomMove(world, moves_, chance), judge_.score(world, view.seat)};
    case Level::Greedy: {
        const Move move = judge_.greedyMove(world);
        return {move, judge_.scoreAfter(world, move)};
    }
    case Level::Lookahead:
        return lookAhead(view, world, chance, Budget(player_.iterations, player_.millis, stop));
    default: return playLevel(view, world, chance, stop);
    }
}

template <Game G>
ScoredMove Thinker<G>::playLevel(const ViewOf<G>& view, const State& world, Random& chance,
                                 const std::stop_token& stop) {
    const LevelStyle style = styleOf(G::kId, player_.level);
    const Budget budget = player_.iterations || player_.millis
                              ? Budget(player_.iterations, player_.millis, stop)
                              : Budget(style.simulations * player_.threads, style.millis, stop);
    if (player_.level >= Level::Pro) {
        int positions = 0;
        bool looking = true;
        const auto keepLooking = [&] {
            if (++positions % 256 == 0)
                looking = positions < kProofPositions && budget.spent(0) < Budget::kAll / 2;
            return looking;
        };
        if (const std::optional<Move> move =
                G::Tactics::sureWin(game_, view, std::ref(keepLooking)))
            return {*move, kWin};
    }
    G::Tactics::dropSuicides(game_, world, moves_);
    return player_.level < Level::Pro ? playRoughly(view, style, budget, chance)
                                      : search_->run(view, moves_, budget, chance, *trail_);
}

/// A learner's play: sensible moves, judged by their look, with no thought for the reply.
template <Game G>
ScoredMove Thinker<G>::playRoughly(const ViewOf<G>& view, const LevelStyle& style,
                                   const Budget& budget, Random& chance) {
    const std::int64_t before = judge_.simulations();
    ranking_.clear();
    for (const Move move : moves_) {
        if (!G::Tactics::looksAbsurd(game_, view.table, move))
            ranking_.push_back({move, 0});
    }
    if (ranking_.empty())
        ranking_.push_back({moves_[0], 0});
    int worlds = 0;
    do {
        const State world = sampleWorld(view, chance);
        for (ScoredMove& scored : ranking_) {
            State next = world;
            game_.apply(next, scored.move);
            const int points = judge_.score(next, view.seat) * 100 / kWin;
            scored.score +=
                next.table.result
                    ? kPerResultPoint * (points - 50)
                    : style.insight * points + kPerFacePoint * faceValue(game_, next, view.seat);
        }
    } while (++worlds < kMaxRoughWorlds &&
             budget.spent(judge_.simulations() - before) < Budget::kAll);
    // Chance only chooses among moves that look the same.
    for (ScoredMove& scored : ranking_)
        scored.score = scored.score / worlds * 8 + chance.below(8);
    sortBestFirst(ranking_);
    // An odd move is still better than a danger.
    for (const Move move : moves_) {
        if (G::Tactics::looksAbsurd(game_, view.table, move))
            ranking_.push_back({move, 0});
    }
    const Move move = firstSafest(game_, view, ranking_);
    return {move, judge_.scoreAfter(sampleWorld(view, chance), move)};
}

/// The yardstick for search: the best few moves, played on greedily in the same worlds.
template <Game G>
ScoredMove Thinker<G>::lookAhead(const ViewOf<G>& view, const State& world, Random& chance,
                                 const Budget& budget) {
    const std::int64_t before = judge_.simulations();
    ranking_.clear();
    for (const Move move : moves_)
        ranking_.push_back({move, judge_.scoreAfter(world, move)});
    if (ranking_.size() == 1)
        return ranking_.front();
    sortBestFirst(ranking_);
    ranking_.resize(std::min<std::size_t>(ranking_.size(), kLookaheadMoves));
    for (ScoredMove& scored : ranking_)
        scored.score = 0;

    int worlds = 0;
    do {
        const State sampled = sampleWorld(view, chance);
        for (ScoredMove& scored : ranking_) {
            State state = sampled;
            game_.apply(state, scored.move);
            for (int step = 0; step < kLookaheadDecisions && !state.table.result; ++step)
                game_.apply(state, judge_.greedyMove(state));
            scored.score += judge_.score(state, view.seat);
        }
    } while (++worlds < kLookaheadWorlds &&
             budget.spent(judge_.simulations() - before) < Budget::kAll);
    sortBestFirst(ranking_);
    return {ranking_.front().move, ranking_.front().score / worlds};
}

template class Thinker<affinage::Game>;
template class Thinker<ring::Game>;

} // namespace rr::ai
