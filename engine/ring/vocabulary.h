#pragma once

#include "engine/core/ability.h"
#include "engine/core/vocabulary.h"

// Every trigger, condition, target and effect of Ring. New ones go at the end of their list.
namespace rr::ring {

inline constexpr int kMaxEnergy = 30;
inline constexpr int kMaxCardFigure = 99;
inline constexpr int kMaxCardsMoved = 20;
/// From the rules: bonuses to the next punch add up to this at most.
inline constexpr int kMaxNextPunch = 2;

/// The bits of a Context.
namespace has {
inline constexpr Context kHeld = 1U << 0;     ///< The card is played from a hand.
inline constexpr Context kPunches = 1U << 1;  ///< It is a punch.
inline constexpr Context kFaceUp = 1U << 2;   ///< It is a power.
inline constexpr Context kCard = 1U << 3;     ///< Another card, for a condition to be about.
inline constexpr Context kDamage = 1U << 4;   ///< A punch whose damage is fixed.
inline constexpr Context kQueued = 1U << 5;   ///< Effects wait in the queue.
inline constexpr Context kThrowing = 1U << 6; ///< Effects change a punch as it is thrown.
inline constexpr Context kLeading = 1U << 7;
inline constexpr Context kPunch = 1U << 8;     ///< A punch, which may be a riposte.
inline constexpr Context kLasts = 1U << 9;     ///< It is a power that the bell does not end.
inline constexpr Context kWatching = 1U << 10; ///< The ability is that of a card lying face up.
} // namespace has

enum class Trigger : std::uint8_t {
    Played,
    Spat,
    Thrown,
    Lands,
    IsStopped,
    YouPlay,
    YouSpit,
    YouLead,
    YouThrow,
    YourPunchLands,
    YourPunchIsStopped,
    YouStop,
    YouAreHit,
    TurnBegins,
    Bell,
};

constexpr Term termOf(Trigger trigger) {
    const auto when = [](std::string_view name, Context needs, Context gives) {
        const Context watching = (needs & has::kFaceUp) != 0 ? has::kWatching : 0;
        return Term{.name = name, .needs = needs, .gives = gives | watching};
    };
    using namespace has;
    constexpr Context kSettled = kQueued | kPunch | kDamage;
    switch (trigger) {
    case Trigger::Played: return when("played", kHeld, kQueued);
    case Trigger::Spat: return when("spat", kHeld, kQueued);
    case Trigger::Thrown: return when("thrown", kPunches, kThrowing | kPunch);
    case Trigger::Lands: return when("lands", kPunches, kSettled);
    case Trigger::IsStopped: return when("is-stopped", kPunches, kSettled);
    case Trigger::YouPlay: return when("you-play", kFaceUp, kQueued | kCard);
    case Trigger::YouSpit: return when("you-spit", kFaceUp, kQueued | kCard);
    case Trigger::YouLead: return when("you-lead", kFaceUp, kQueued | kDamage | kLeading);
    case Trigger::YouThrow: return when("you-throw", kFaceUp, kThrowing | kPunch);
    case Trigger::YourPunchLands: return when("your-punch-lands", kFaceUp, kSettled);
    case Trigger::YourPunchIsStopped: return when("your-punch-is-stopped", kFaceUp, kSettled);
    case Trigger::YouStop: return when("you-stop", kFaceUp, kSettled);
    case Trigger::YouAreHit: return when("you-are-hit", kFaceUp, kSettled);
    case Trigger::TurnBegins: return when("turn-begins", kFaceUp, kQueued);
    case Trigger::Bell: return when("bell", kFaceUp | kLasts, kQueued);
    }
    return {};
}

enum class ConditionType : std::uint8_t {
    MaxLife,
    FoeMaxLife,
    MinEnergy,
    FoeWinded,
    HasLed,
    HasLanded,
    NthLead,
    MinDamage,
    AsRiposte,
    IsAttack,
    IsDodge,
    IsRiposte,
    IsRecovery,
};

constexpr Term termOf(ConditionType type) {
    const auto number = [](std::string_view name, int most, Context needs = 0) {
        return Term{name, Argument::Number, 1, most, needs};
    };
    switch (type) {
    case ConditionType::MaxLife: return number("max-life", kMaxCardFigure);
    case ConditionType::FoeMaxLife: return number("foe-max-life", kMaxCardFigure);
    case ConditionType::MinEnergy: return number("min-energy", kMaxEnergy);
    case ConditionType::FoeWinded: return {.name = "foe-winded"};
    case ConditionType::HasLed: return {.name = "has-led"};
    case ConditionType::HasLanded: return {.name = "has-landed"};
    case ConditionType::NthLead: return number("nth-lead", kMaxCardsMoved, has::kLeading);
    case ConditionType::MinDamage: return number("min-damage", kMaxCardFigure, has::kDamage);
    case ConditionType::AsRiposte: return {.name = "as-riposte", .needs = has::kPunch};
    case ConditionType::IsAttack: return {.name = "is-attack", .needs = has::kCard};
    case ConditionType::IsDodge: return {.name = "is-dodge", .needs = has::kCard};
    case ConditionType::IsRiposte: return {.name = "is-riposte", .needs = has::kCard};
    case ConditionType::IsRecovery: return {.name = "is-recovery", .needs = has::kCard};
    }
    return {};
}

/// An effect's target.
enum class Scope : std::uint8_t { You, Foe };
inline constexpr unsigned kBoxer = 1;

constexpr Term termOf(Scope scope) {
    const auto boxer = [](std::string_view name, Sense sense, Voice voice) {
        return Term{.name = name, .gives = kBoxer, .sense = sense, .voice = voice, .usual = true};
    };
    switch (scope) {
    case Scope::You: return boxer("you", Sense::Helps, Voice::You);
    case Scope::Foe: return boxer("foe", Sense::Harms, Voice::One);
    }
    return {};
}

/// What a card does besides punching and stopping, as rows of the nets' inputs.
enum Extra : std::uint8_t {
    DrawsCards,
    HitsHarder,
    TakesCards,
    TakesEnergy,
    StandsAlone,
    HurtsBack,
    GivesEnergy,
    GivesLife,
    kExtras,
};

enum class EffectType : std::uint8_t {
    GainEnergy,
    LoseEnergy,
    GainLife,
    LoseLife,
    Draw,
    Discard,
    Reveal,
    NextPunch,
    Points,
    EndCombat,
    AddDamage,
    DamagePerLead,
    MatchDamage,
};

constexpr Term termOf(EffectType type) {
    using enum Sense;
    const auto effect = [](std::string_view name, int most, unsigned takes, Sense sense, Extra like,
                           Context needs = has::kQueued) {
        return Term{.name = name,
                    .argument = most > 0 ? Argument::Number : Argument::None,
                    .least = most > 0 ? 1 : 0,
                    .most = most,
                    .needs = needs,
                    .takes = takes,
                    .sense = sense,
                    .netRow = like};
    };
    const auto onThrow = [&](std::string_view name, int most) {
        return effect(name, most, 0, Helps, HitsHarder, has::kThrowing);
    };
    switch (type) {
    case EffectType::GainEnergy:
        return effect("gain-energy", kMaxEnergy, kBoxer, Helps, GivesEnergy);
    case EffectType::LoseEnergy:
        return effect("lose-energy", kMaxEnergy, kBoxer, Harms, TakesEnergy);
    case EffectType::GainLife: return effect("gain-life", kMaxCardFigure, kBoxer, Helps, GivesLife);
    case EffectType::LoseLife:
        return effect("lose-life", kMaxCardFigure, kBoxer, Harms, HitsHarder);
    case EffectType::Draw: return effect("draw", kMaxCardsMoved, kBoxer, Helps, DrawsCards);
    case EffectType::Discard: return effect("discard", kMaxCardsMoved, kBoxer, Harms, TakesCards);
    case EffectType::Reveal: return effect("reveal", kMaxCardsMoved, kBoxer, Harms, TakesCards);
    case EffectType::NextPunch: return effect("next-punch", kMaxNextPunch, 0, Helps, HitsHarder);
    case EffectType::Points: return effect("points", kMaxCardFigure, 0, Helps, GivesLife);
    case EffectType::EndCombat: return effect("end-combat", 0, 0, Neutral, StandsAlone);
    case EffectType::AddDamage: return onThrow("add-damage", kMaxCardFigure);
    case EffectType::DamagePerLead: return onThrow("damage-per-lead", kMaxCardFigure);
    case EffectType::MatchDamage: return onThrow("match-damage", 0);
    }
    return {};
}

using Condition = BasicCondition<ConditionType>;
using Conditions = FixedList<Condition, kMaxConditions>;
using Effect = BasicEffect<EffectType, Scope>;
using Ability = BasicAbility<Trigger, Condition, Effect>;

inline constexpr Vocabulary kVocabulary{.game = "ring",
                                        .triggers = kTerms<Trigger>,
                                        .conditions = kTerms<ConditionType>,
                                        .targets = kTerms<Scope>,
                                        .effects = kTerms<EffectType>,
                                        .oncePerTurnNeeds = has::kWatching};

} // namespace rr::ring
