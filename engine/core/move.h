#pragma once

#include "engine/core/types.h"

namespace rr {

enum class Verb : std::uint8_t {
    Play,
    // Affinage
    Next,
    MoveChief,
    Attack,
    Sweep,
    // Ring
    Spit,
    End,
    Take,
    Discard,
    // The redraw
    Redraw,
    Keep,
};

/// A decision. A lane is named by its period-1 cell. No member has a default, so that a list of
/// moves costs nothing to create; build one with makeMove.
struct Move {
    Verb verb;
    CardIndex card;
    Cell first;
    Cell second;

    bool operator==(const Move&) const = default;
};

constexpr Move makeMove(Verb verb, CardIndex card = kNoCard, Cell first = kNoCell,
                        Cell second = kNoCell) {
    return {verb, card, first, second};
}

/// Why a card cannot be played now, or not on a given target.
enum class Reason : std::uint8_t {
    NotYourDecision,
    WrongPhase,
    NotInHand,
    TooDear, ///< amount: the cost.
    // Affinage
    NoTarget, ///< The card has no target anywhere.
    WrongSide,
    Occupied,
    Empty,
    Sealed,
    WrongPeriod, ///< amount: the only period allowed.
    TooYoung,    ///< amount: the youngest period allowed.
    WrongLine,   ///< amount: the line allowed, 0 for A.
    NeedsOwnTroopOnLine,
    NotAMine,
    WrongCard,
    WrongFigures,
    HasTrait,
    TroopInFront,
    NoSwapPartner,
    AlreadySkipping,
    // Ring
    Winded,
    OnlyAnswers, ///< A dodge, in one's own turn.
    NotAnAnswer,
    DoesNotStop, ///< amount: the punch's ring::Family.
    CombatOver,
    AlreadyRecovered,
    MustBeOnlyCard,
    AfterOnlyCard,
    // Abilities
    AlreadyPlayed, ///< A leader, in this turn.
    WorksByItself, ///< A power that is not played.
    IsAChief,
    NotAChief,
    TooTough, ///< amount: the most defence allowed.
    FixedAim,
    NoRiposte,
    ConditionFails, ///< amount: the ring::ConditionType.
};

struct Refusal {
    Reason reason;
    int amount = 0;
    bool operator==(const Refusal&) const = default;
};

} // namespace rr
