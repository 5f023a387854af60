#include "app/play/affinage/last_turn.h"

#include "engine/affinage/forecast.h"

namespace rr::app {

void LastTurn::track(const Event& event) {
    // A player who goes twice in a row adds to their own marks.
    const bool acts = event.type == EventType::Played || event.type == EventType::PhaseBegan;
    if (event.type == EventType::TurnBegan && event.player != author_) {
        shown_ = true;
    } else if (acts && event.player != author_) {
        *this = {};
        author_ = event.player;
    }
    if (!shown_ && author_ != kNobody)
        note(event);
    affinage::followTroops(traces_, event, Trace{});
}

void LastTurn::note(const Event& event) {
    const bool byCard = event.cause == Cause::Card;
    switch (event.type) {
    case EventType::Played: played_ = event.card; return;
    case EventType::Placed: return mark(event.to, {Deed::Placed});
    case EventType::ChiefMoved: return mark(event.from, {Deed::Moved});
    case EventType::Hit: return mark(event.to, {Deed::Hit, event.card});
    case EventType::Changed: return mark(event.to, {byCard ? Deed::Targeted : Deed::None, played_});
    case EventType::Swapped: mark(event.to, {Deed::Targeted, played_}); [[fallthrough]];
    case EventType::Rewound: return mark(event.from, {Deed::Targeted, played_});
    case EventType::Advanced:
        if (byCard || event.cause == Cause::Push)
            mark(event.from, {byCard ? Deed::Targeted : Deed::Pushed, played_});
        return;
    case EventType::Fell: return losses_.push_back({event.card, event.from});
    default: return;
    }
}

void LastTurn::mark(Cell cell, Trace trace) {
    if (trace.deed > traces_[cell].deed)
        traces_[cell] = trace;
}

} // namespace rr::app
