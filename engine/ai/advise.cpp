#include "engine/ai/player.h"
#include "engine/match/games.h"

namespace rr::ai {
namespace {

/// Scores each move by random play to the end, in the same sampled worlds.
template <class G>
Advice adviseTyped(const TypedView<G>& typed, const Player& player, std::uint64_t seed,
                   const std::stop_token& stop) {
    const G& game = *typed.rules.game;
    Random chance(seed);
    typename G::MoveList moves;
    typename G::MoveList later;
    const auto first = sampleWorld(typed.view, chance);
    game.listMoves(first, moves);
    if (player.level == Level::Random)
        return {game.notation(first.table, game.randomMove(first, moves, chance))};
    std::vector<int> points(moves.size());
    int worlds = 0;
    do {
        const auto world = sampleWorld(typed.view, chance);
        for (int index = 0; index < moves.size(); ++index) {
            auto state = world;
            for (game.apply(state, moves[index]); !state.table.result;) {
                game.listMoves(state, later);
                game.apply(state, game.randomMove(state, later, chance));
            }
            const Seat winner = state.table.result->winner;
            points[index] += winner == kNobody ? 1 : 2 * (winner == typed.view.seat);
        }
    } while (++worlds * moves.size() < player.iterations.value_or(400) && !stop.stop_requested());
    const auto best = std::ranges::max_element(points);
    return {game.notation(first.table, moves[static_cast<int>(best - points.begin())]),
            *best / (2.0 * worlds), worlds * moves.size()};
}

} // namespace

Advice advise(const PlayerView& view, const Player& player, std::uint64_t seed,
              const std::stop_token& stop) {
    if (view.actor() != view.seat())
        throw std::logic_error("advice is only for the player who decides");
    return std::visit([&](const auto& typed) { return adviseTyped(typed, player, seed, stop); },
                      view.typed().typed);
}

} // namespace rr::ai
