#pragma once

#include "engine/core/types.h"

namespace rr {

/// Each is reported just after the change that it describes. `player` is the one who acts, or
/// for what befalls a troop or boxer, its owner.
enum class EventType : std::uint8_t {
    TurnBegan,
    Drew,       ///< card, unless hidden from the viewer.
    Played,     ///< card, amount paid; `to` is its target, and `from` the first of two.
    Discarded,  ///< card; cause Card if forced by a punch.
    MatchEnded, ///< player is the winner, or kNobody.
    // Affinage
    TurnSkipped,
    TimeFlowed,   ///< Reported before the troops age.
    PhaseBegan,   ///< amount is the affinage::Phase.
    CheeseGained, ///< amount; card and from if a mine yielded it.
    CheeseStolen, ///< amount; card and from are the thief's.
    Fatigued,     ///< amount is the new fatigue.
    Placed,       ///< card, to.
    ChiefMoved,   ///< card, from, to.
    Joined,       ///< card, from (the younger), to (the older), amount of attack in all.
    Hit, ///< card and from (the attacker, if a troop), to, amount of periods (may be 0), cause.
    Advanced,    ///< card, from, to, amount of periods, cause.
    Fell,        ///< card, from, amount of periods, cause.
    Changed,     ///< card, to: a troop's figures, traits or counters changed.
    Sealed,      ///< card, to (the lane).
    Unsealed,    ///< card, from (the lane).
    Swapped,     ///< from, to.
    Rewound,     ///< card, from, to.
    Returned,    ///< card, from: back to its side's hand.
    CardStolen,  ///< card, or none if there was nothing to take.
    SkipOrdered, ///< player is the one who will skip.
    // Ring
    Spat,          ///< card, amount of energy gained.
    Punched,       ///< card, amount of damage; cause Lead or Riposte.
    Stopped,       ///< card is the punch that player cancelled.
    Damaged,       ///< card, amount; cause Punch, or Remise for what the puncher takes back.
    Healed,        ///< amount gained, which may be 0.
    EnergyChanged, ///< amount, negative for a loss; cause Card or Bell.
    Reshuffled,    ///< amount of cards in the new deck.
    RoundEnded,    ///< player won it, or kNobody; amount is the round.
    RoundBegan,    ///< player opens it; amount is the round.
    // Abilities and the redraw
    AbilityActed, ///< card, from (its cell, or its last), amount is which of the card's abilities.
    SetAside,     ///< card, unless hidden from the viewer.
    Kept,         ///< amount of cards redrawn.
    Appeared,     ///< card (a token), to.
    Vanished,     ///< card (a token), from: it would have gone to a hand.
    Recalled,     ///< card, from (its last cell): back from the discard pile to its side's hand.
    PowerGained,  ///< card.
    PowerLost,    ///< card, which is discarded; cause Card or Bell.
    NextPunchChanged, ///< amount is the change; cause Card, Punch once spent, or Bell.
    Revealed,         ///< card of player's hand, which the other now knows.
    PointsAdded,      ///< amount that the judges count for player.
    CombatEnded,      ///< player, the active one, can lead no more in this turn.
    Softened,         ///< card (the answer), amount taken off the punch.
};
inline constexpr int kEventTypes = static_cast<int>(EventType::Softened) + 1;

enum class Cause : std::uint8_t {
    None,
    Card,
    // Affinage
    Time,
    Fatigue,
    Push,
    Attack,
    Splash,
    Sweep,
    // Ring
    Lead,
    Riposte,
    Punch,
    Remise,
    Bell,
    // Abilities
    Aura,
};
inline constexpr int kCauses = static_cast<int>(Cause::Aura) + 1;

struct Event {
    EventType type;
    Seat player = kNobody;
    CardIndex card = kNoCard;
    Cell from = kNoCell;
    Cell to = kNoCell;
    int amount = 0;
    Cause cause = Cause::None;
    CardIndex source = kNoCard; ///< The card whose ability brought this about.

    bool operator==(const Event&) const = default;
};

/// The event as `viewer` may know it.
constexpr Event seenBy(Event event, Seat viewer) {
    const bool isSecret = event.type == EventType::Drew || event.type == EventType::SetAside;
    if (isSecret && event.player != viewer)
        event.card = kNoCard;
    return event;
}

/// The protocol's names, such as "turn-began".
std::string_view nameOf(EventType type);
std::string_view nameOf(Cause cause);

} // namespace rr
