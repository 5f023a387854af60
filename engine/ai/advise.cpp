#include "engine/ai/thinker.h"
#include "engine/match/games.h"

namespace rr::ai {

Advice advise(const PlayerView& view, const Player& player, std::uint64_t seed,
              const std::stop_token& stop) {
    if (view.actor() != view.seat())
        throw std::logic_error("advice is only for the player who decides");
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            const G& game = *typed.rules.game;
            const Decision decision = std::make_unique<Thinker<G>>(game, player)
                                          ->decide(typed.view, seed, stop, typed.trail);
            return Advice{game.notation(typed.view.table, decision.move),
                          winChanceOf(decision.score),
                          static_cast<int>(std::min<std::int64_t>(decision.simulations, INT32_MAX)),
                          decision.move};
        },
        view.typed().typed);
}

} // namespace rr::ai
