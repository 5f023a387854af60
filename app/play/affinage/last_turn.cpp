#include "app/play/affinage/last_turn.h"

#include "engine/affinage/forecast.h"

namespace rr::app {

void LastTurn::track(const Event& event) {
    if (event.type == EventType::TurnBegan) {
        // A player who goes twice in a row adds to their own marks.
        if (std::exchange(active_, event.player) != event.player)
            shown_ = std::exchange(growing_, {});
        opening_ = true;
    } else if (event.type == EventType::Played || event.type == EventType::PhaseBegan) {
        shown_ = {};
        active_ = event.player;
        opening_ = false;
    }
    // What time alone does is not a player's doing.
    if (!opening_ || event.source != kNoCard)
        note(event);
    if (opening_ && event.type == EventType::Fell)
        shown_.falls.push_back(event);
    for (Marks* marks : {&shown_, &growing_})
        affinage::followTroops(marks->traces, event, Trace{});
}

void LastTurn::note(const Event& event) {
    const bool byCard = event.cause == Cause::Card;
    switch (event.type) {
    case EventType::AbilityActed:
    case EventType::Played: played_ = event.card; return;
    case EventType::Appeared:
    case EventType::Placed: return mark(event.to, {Deed::Placed});
    case EventType::ChiefMoved: return mark(event.from, {Deed::Moved});
    case EventType::Hit: return mark(event.to, {Deed::Hit, event.card});
    case EventType::Changed: return mark(event.to, {byCard ? Deed::Targeted : Deed::None, played_});
    case EventType::Swapped: mark(event.to, {Deed::Targeted, played_}); [[fallthrough]];
    case EventType::Rewound: return mark(event.from, {Deed::Targeted, played_});
    case EventType::Advanced:
        if ((byCard || event.cause == Cause::Push) && growing_.traces[event.from].deed != Deed::Hit)
            mark(event.from, {byCard ? Deed::Targeted : Deed::Pushed, played_});
        return;
    case EventType::Fell: return growing_.falls.push_back(event);
    default: return;
    }
}

void LastTurn::mark(Cell cell, Trace trace) {
    if (trace.deed > growing_.traces[cell].deed)
        growing_.traces[cell] = trace;
}

} // namespace rr::app
