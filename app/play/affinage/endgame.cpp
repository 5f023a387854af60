#include "app/play/affinage/endgame.h"

#include "engine/match/forecasts.h"

namespace rr::app {

using namespace affinage;

bool fellsLastChief(const Step& step) {
    const Event& event = step.event;
    return event.type == EventType::Fell && step.view.card(event.card).kind == "chief" &&
           !step.view.table<Table>().hasChief(event.player);
}

bool isOutOfChiefs(const PlayerView& view, Seat seat) {
    const auto& table = view.table<Table>();
    return table.players[seat].chiefsPlaced > 0 && !table.hasChief(seat) &&
           chiefsInReserve(view, seat) == 0;
}

bool isPastCaring(const Step& step) {
    if (step.view.cardSet()->game() != GameId::Affinage ||
        step.event.type == EventType::MatchEnded || fellsLastChief(step))
        return false;
    const auto& table = step.view.table<Table>();
    const bool attacksInVain = table.phase == Phase::Attack && !table.hasChief(table.active);
    return attacksInVain || isOutOfChiefs(step.view, 0) || isOutOfChiefs(step.view, 1);
}

std::optional<Move> decidedMove(const PlayerView& view, bool forPerson) {
    const auto& table = view.table<Table>();
    const Seat seat = view.seat();
    const bool attacks = table.phase == Phase::Attack;
    if (table.hasChief(seat)) {
        if (!attacks || !isOutOfChiefs(view, other(seat)) || table.players[other(seat)].skipsTurn)
            return std::nullopt;
        for (const Option& option : view.options()) {
            if (!forecastAffinage(view, option.move).loses)
                return option.move;
        }
        return std::nullopt;
    }
    const bool mayTry = forPerson && table.phase == Phase::Play && !isOutOfChiefs(view, seat);
    if (mayTry || !isHopeless(view))
        return std::nullopt;
    return attacks ? view.options().front().move : makeMove(Verb::Next);
}

} // namespace rr::app
