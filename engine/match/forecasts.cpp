#include "engine/match/forecasts.h"

#include "engine/match/games.h"

namespace rr {

affinage::Forecast forecastAffinage(const PlayerView& view, std::optional<Move> move,
                                    std::uint64_t seed) {
    const auto& typed = std::get<TypedView<affinage::Game>>(view.typed().typed);
    return affinage::forecastOf(*typed.rules.game, typed.view, move, seed);
}

ring::Forecast forecastRing(const PlayerView& view, Move move, std::uint64_t seed) {
    const auto& typed = std::get<TypedView<ring::Game>>(view.typed().typed);
    return ring::forecastOf(*typed.rules.game, typed.view, move, seed);
}

const ring::House& ringHouseOf(const CardSet& set) {
    return std::get<TypedCards<ring::Game>>(set.definition().typed).house;
}

const ring::House& ringHouseOf(const PlayerView& view) {
    return std::get<TypedView<ring::Game>>(view.typed().typed).rules.game->house();
}

int chiefsInReserve(const PlayerView& view, Seat owner) {
    const auto& typed = std::get<TypedView<affinage::Game>>(view.typed().typed);
    return affinage::chiefsInReserve(*typed.rules.game, typed.view, owner);
}

bool isHopeless(const PlayerView& view) {
    const auto& typed = std::get<TypedView<affinage::Game>>(view.typed().typed);
    return affinage::isHopeless(*typed.rules.game, typed.view);
}

bool isOpenlyForced(const PlayerView& onlooker) {
    return std::visit(
        [&]<class G>(const TypedView<G>& typed) {
            Random chance(0);
            typename G::State state = sampleWorld(typed.view, chance);
            const Seat actor = state.table.actor();
            // With every card that they might hold in hand at once, is there still no other move?
            const SeenPiles& known = typed.view.piles[actor];
            while (known.hand.size() < known.handSize && !state.piles[actor].deck.empty())
                state.piles[actor].draw();
            typename G::MoveList moves;
            typed.rules.game->listMoves(state, moves);
            return moves.size() == 1;
        },
        onlooker.typed().typed);
}

CardBag possibleDraws(const PlayerView& view, Seat owner) {
    const SeenPiles& piles = view.piles(owner);
    if (piles.deckSize > 0)
        return piles.unseen;
    const bool reshuffles = view.cardSet()->game() == GameId::Ring;
    return reshuffles ? piles.discard : CardBag();
}

} // namespace rr
