#pragma once

#include "engine/core/fixed_list.h"

#include <cstdint>

namespace rr {

inline constexpr int kMaxAbilities = 3;
inline constexpr int kMaxConditions = 3;
inline constexpr int kMaxEffects = 4;
/// From the rules: past this many in one step, the rest are dropped.
inline constexpr int kMaxAbilitiesInStep = 64;

template <class Type>
struct BasicCondition {
    Type type;
    int amount;
};

template <class Type, class Scope>
struct BasicEffect {
    Type type;
    /// A number, a trait's bit, or a token's permanent number.
    int amount;
    Scope on;      ///< Of no meaning for an effect that takes no target.
    unsigned only; ///< One bit for each filter.
};

/// A trigger, conditions, and effects with their targets, in one game's words.
template <class Trigger, class Condition, class Effect>
struct BasicAbility {
    Trigger when{};
    bool oncePerTurn = false;
    FixedList<Condition, kMaxConditions> conditions;
    FixedList<Effect, kMaxEffects> effects;
};

/// Triggers are gathered as bits, so that a card with none of some kind costs one test.
template <class Trigger>
constexpr std::uint32_t bitOf(Trigger trigger) {
    return std::uint32_t{1} << static_cast<int>(trigger);
}

} // namespace rr
