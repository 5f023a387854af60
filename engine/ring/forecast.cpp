#include "engine/ring/forecast.h"

#include "engine/ring/game.h"

namespace rr::ring {

Forecast forecastOf(const Game& game, const BasicView<Table>& view, Move move, std::uint64_t seed) {
    const Seat seat = view.seat;
    Random chance(seed);
    Game::State state = sampleWorld(view, chance);

    Forecast forecast;
    bool turnIsOver = false;
    game.apply(state, move, [&](const Game::State& /*state*/, const Event& event) {
        turnIsOver |= event.type == EventType::TurnBegan || event.type == EventType::RoundEnded;
        forecast.draws += event.type == EventType::Drew && !turnIsOver ? 1 : 0;
        if (event.type == EventType::Discarded && event.cause == Cause::Card &&
            event.player == seat)
            ++forecast.cardsLost;
        forecast.stops |= event.type == EventType::Stopped;
        forecast.trades |= event.cause == Cause::Remise;
        if (event.type == EventType::Punched) {
            forecast.throwsPunch = true;
            forecast.damage = event.amount;
        } else if (event.type == EventType::RoundEnded) {
            forecast.endsRound = true;
            forecast.roundWinner = event.player;
        }
    });
    forecast.after = state.table;
    forecast.endsCombat = state.table.turn.combatOver && !view.table.turn.combatOver;
    forecast.leavesWinded = state.table.players[seat].energy == 0 &&
                            view.table.players[seat].energy > 0 && !state.table.result;
    if (forecast.endsCombat && state.table.actor() == seat) {
        CardBag kept = view.piles[seat].hand;
        if (move.card != kNoCard)
            kept.remove(move.card);
        kept.kinds().forEach([&](CardIndex card) {
            forecast.givesUpAPunch |=
                game.whyNot(state, card, kNoCell) == Refusal{Reason::CombatOver};
        });
    }
    if (forecast.throwsPunch)
        game.apply(state, makeMove(Verb::Take));
    forecast.landed = state.table;
    return forecast;
}

} // namespace rr::ring
