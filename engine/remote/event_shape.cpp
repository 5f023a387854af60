#include "engine/remote/event_shape.h"

#include "engine/affinage/table.h"

namespace rr::remote {

bool isWellShaped(const Event& event, GameId game) {
    using enum EventType;
    const bool player = event.player != kNobody;
    const bool card = player && event.card != kNoCard;
    // Only Affinage has cells.
    const bool from = player && event.from != kNoCell;
    const bool to = player && event.to != kNoCell;
    const bool inRing = game == GameId::Ring;
    switch (event.type) {
    case MatchEnded: return true;
    case TurnBegan:
    case SetAside:
    case Kept:
    case Drew: return player;
    case AbilityActed:
    case Played:
    case Discarded: return card;

    case TurnSkipped:
    case TimeFlowed:
    case CheeseGained:
    case CheeseStolen:
    case Fatigued:
    case CardStolen:
    case SkipOrdered: return !inRing && player;
    case PhaseBegan:
        return !inRing && player && event.amount >= 0 &&
               event.amount <= static_cast<int>(affinage::Phase::Redraw);
    case Placed:
    case Appeared:
    case Hit:
    case Changed:
    case Sealed: return card && to;
    case Fell:
    case Unsealed:
    case Vanished:
    case Recalled:
    case Returned: return card && from;
    case ChiefMoved:
    case Joined:
    case Advanced:
    case Rewound: return card && from && to;
    case Swapped: return from && to;

    case Spat:
    case PowerGained:
    case PowerLost:
    case Revealed:
    case Softened:
    case Punched:
    case Stopped:
    case Damaged: return inRing && card;
    case Healed:
    case NextPunchChanged:
    case PointsAdded:
    case CombatEnded:
    case EnergyChanged:
    case Reshuffled:
    case RoundBegan: return inRing && player;
    case RoundEnded: return inRing;
    }
    return false;
}

} // namespace rr::remote
