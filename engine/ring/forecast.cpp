#include "engine/ring/forecast.h"

#include "engine/ring/game.h"

namespace rr::ring {

namespace {

void notePower(Forecast& forecast, const Table& table, Seat seat, const Event& event) {
    if (event.type == EventType::AbilityActed && event.player == seat &&
        table.powers[seat].placeOf(event.card) >= 0 &&
        std::ranges::count(forecast.powers, event.card) == 0)
        forecast.powers.push_back(event.card);
}

void noteEvent(Forecast& forecast, Seat seat, const Event& event) {
    const bool own = event.player == seat;
    switch (event.type) {
    case EventType::Drew: forecast.draws += own ? 1 : 0; break;
    case EventType::Revealed: forecast.cardsSeen += own ? 0 : 1; break;
    case EventType::Discarded:
        if (event.cause == Cause::Card)
            ++(own ? forecast.cardsLost : forecast.foesCardsLost);
        break;
    case EventType::Stopped: forecast.stops = true; break;
    case EventType::Softened: forecast.softens = true; break;
    case EventType::Damaged: forecast.trades |= event.cause == Cause::Remise; break;
    case EventType::Punched:
        forecast.throwsPunch = true;
        forecast.damage = event.amount;
        break;
    case EventType::RoundEnded:
        forecast.endsRound = true;
        forecast.roundWinner = event.player;
        break;
    default: break;
    }
}

} // namespace

Forecast forecastOf(const Game& game, const BasicView<Table>& view, Move move, std::uint64_t seed) {
    const Seat seat = view.seat;
    Random chance(seed);
    Game::State state = sampleWorld(view, chance);

    Forecast forecast;
    bool turnIsOver = false;
    game.apply(state, move, [&](const Game::State& now, const Event& event) {
        if (turnIsOver)
            return;
        turnIsOver = event.type == EventType::TurnBegan || event.type == EventType::RoundEnded;
        noteEvent(forecast, seat, event);
        notePower(forecast, now.table, seat, event);
    });
    forecast.after = state.table;
    forecast.endsCombat = state.table.turn.combatOver && !view.table.turn.combatOver;
    forecast.leavesWinded = state.table.players[seat].energy == 0 &&
                            view.table.players[seat].energy > 0 && !state.table.result;
    // After a random discard, nobody can say which punches are left.
    if (forecast.endsCombat && state.table.actor() == seat && forecast.cardsLost == 0) {
        CardBag kept = view.piles[seat].hand;
        if (move.card != kNoCard)
            kept.remove(move.card);
        (kept.kinds() & game.playableCards(view.table)).forEach([&](CardIndex card) {
            forecast.givesUpAPunch |=
                game.whyNot(state, card, kNoCell) == Refusal{Reason::CombatOver};
        });
    }
    if (forecast.throwsPunch && !state.table.result) {
        game.apply(state, makeMove(Verb::Take), [&](const Game::State& now, const Event& event) {
            forecast.drawsIfItLands +=
                event.type == EventType::Drew && event.player == seat ? 1 : 0;
            notePower(forecast, now.table, seat, event);
        });
    }
    forecast.landed = state.table;
    return forecast;
}

} // namespace rr::ring
