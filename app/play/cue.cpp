#include "app/play/cue.h"

#include "app/play/affinage/endgame.h"
#include "app/play/common/narrator.h"
#include "engine/affinage/table.h"

namespace rr::app {
namespace {

/// By what the troop is like, so that a card of the workshop gets a fitting one too.
MatchEvent::Blow blowOf(const Step& step) {
    const Event& hit = step.event;
    if (hit.cause != Cause::Attack)
        return hit.cause == Cause::Sweep ? MatchEvent::Wire : MatchEvent::Splash;
    const affinage::Troop& troop = step.view.table<affinage::Table>().board[hit.from];
    if (troop.has(affinage::AnyLine) || troop.has(affinage::AnyTroop))
        return MatchEvent::Shot;
    if (step.view.card(hit.card).kind == "chief")
        return MatchEvent::Throw;
    if (troop.attack > std::max<int>(1, troop.defence))
        return MatchEvent::Slash;
    return troop.defence > 0 ? MatchEvent::Bash : MatchEvent::Poke;
}

MatchEvent::Stake stakeOf(const Step& step) {
    if (!fellsLastChief(step))
        return MatchEvent::Troop;
    return isOutOfChiefs(step.view, step.event.player) ? MatchEvent::LastHope
                                                       : MatchEvent::LastChief;
}

} // namespace

Cue cueOf(const Step& step, const Lineup& lineup, int millis) {
    const Event& event = step.event;
    return {.type = static_cast<MatchEvent::Type>(event.type),
            .cause = static_cast<MatchEvent::Origin>(event.cause),
            .side = lineup.sideOf(event.player),
            .mine = event.player == step.view.seat(),
            .cardId = idOfCard(step.view, event.card),
            .from = lineup.spotOf(event.from),
            .to = lineup.spotOf(event.to),
            .amount = event.amount,
            .millis = millis,
            .text = Narrator(lineup, step.view).tellLive(event),
            .blow = event.type == EventType::Hit ? blowOf(step) : MatchEvent::Poke,
            .stake = stakeOf(step)};
}

} // namespace rr::app
