#include "app/play/ring_forecast.h"

#include "engine/match/match.h"

namespace rr::app {

RingForecast forecastRing(const PlayerView& view, const std::string& move, std::uint64_t seed) {
    const Seat seat = view.seat();
    Match match = view.imagine(seed);
    Happenings happenings;
    match.play(move, &happenings);

    RingForecast forecast;
    bool turnIsOver = false;
    for (const Event& event : happenings.events) {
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
    }
    const auto& before = view.table<ring::Table>();
    forecast.after = match.view(seat).table<ring::Table>();
    forecast.endsCombat = forecast.after.turn.combatOver && !before.turn.combatOver;
    forecast.leavesWinded = forecast.after.players[seat].energy == 0 &&
                            before.players[seat].energy > 0 && !match.result();
    if (forecast.throwsPunch)
        match.play("take");
    forecast.landed = match.view(seat).table<ring::Table>();
    return forecast;
}

} // namespace rr::app
