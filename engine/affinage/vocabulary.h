#pragma once

#include "engine/affinage/table.h"
#include "engine/core/ability.h"
#include "engine/core/vocabulary.h"

// Every trigger, condition, target and effect of Affinage. New ones go at the end of their list.
namespace rr::affinage {

inline constexpr int kMaxCardsDrawn = 20;

/// The bits of a Context.
namespace has {
inline constexpr Context kSelf = 1U << 0;      ///< The card is a troop.
inline constexpr Context kAbilities = 1U << 1; ///< It stays in play: a troop or a power.
inline constexpr Context kPlace = 1U << 2;     ///< A cell, from which "its line" is found.
inline constexpr Context kTroop = 1U << 3;     ///< A troop, for a condition to be about.
inline constexpr Context kSubject = 1U << 4;   ///< The other troop that a trigger is about.
inline constexpr Context kAttacker = 1U << 5;
inline constexpr Context kMoment = 1U << 6; ///< Effects happen once, unlike an aura's.
inline constexpr Context kChosenTroop = 1U << 7;
inline constexpr Context kChosenCell = 1U << 8;
inline constexpr Context kChosenLane = 1U << 9;
inline constexpr Context kChosenOwnLane = 1U << 10;
inline constexpr Context kChosenPair = 1U << 11;
} // namespace has

/// What a target can be.
namespace sort {
inline constexpr unsigned kTroops = 1U << 0;
inline constexpr unsigned kCell = 1U << 1;
inline constexpr unsigned kLane = 1U << 2;
inline constexpr unsigned kPair = 1U << 3;
} // namespace sort

enum class Trigger : std::uint8_t {
    Placed,
    Ages,
    Falls,
    IsHit,
    IsAttacked,
    IsPushed,
    Attacks,
    Always, ///< An aura.
    AllyPlaced,
    AllyAges,
    AllyFalls,
    EnemyPlaced,
    EnemyFalls,
    TurnBegins,
    YouCast,
};

constexpr Term termOf(Trigger trigger) {
    const auto own = [](std::string_view name, Context more = 0) {
        return Term{.name = name, .needs = has::kSelf, .gives = has::kMoment | more};
    };
    const auto watching = [](std::string_view name, Context gives) {
        return Term{.name = name, .needs = has::kAbilities, .gives = gives};
    };
    constexpr Context kAnother = has::kMoment | has::kSubject | has::kTroop | has::kPlace;
    switch (trigger) {
    case Trigger::Placed: return own("placed");
    case Trigger::Ages: return own("ages");
    case Trigger::Falls: return own("falls");
    case Trigger::IsHit: return own("is-hit");
    case Trigger::IsAttacked: return own("is-attacked", has::kAttacker);
    case Trigger::IsPushed: return own("is-pushed");
    case Trigger::Attacks: return own("attacks");
    case Trigger::Always: return watching("always", 0);
    case Trigger::AllyPlaced: return watching("ally-placed", kAnother);
    case Trigger::AllyAges: return watching("ally-ages", kAnother);
    case Trigger::AllyFalls: return watching("ally-falls", kAnother);
    case Trigger::EnemyPlaced: return watching("enemy-placed", kAnother);
    case Trigger::EnemyFalls: return watching("enemy-falls", kAnother);
    case Trigger::TurnBegins: return watching("turn-begins", has::kMoment);
    case Trigger::YouCast: return watching("you-cast", has::kMoment);
    }
    return {};
}

enum class ConditionType : std::uint8_t {
    MinPeriod,
    MaxPeriod,
    IsMine,
    NotChief,
    NotToken,
    MinOtherTroops,
    MinCheese,
    MaxHand,
    YourTurn,
    EnemyTurn,
};

constexpr Term termOf(ConditionType type) {
    const auto number = [](std::string_view name, int least, int most, Context needs) {
        return Term{name, Argument::Number, least, most, needs};
    };
    switch (type) {
    case ConditionType::MinPeriod: return number("min-period", 2, kPeriods, has::kTroop);
    case ConditionType::MaxPeriod: return number("max-period", 1, kPeriods - 1, has::kTroop);
    case ConditionType::IsMine: return {.name = "is-mine", .needs = has::kSubject};
    case ConditionType::NotChief: return {.name = "not-chief", .needs = has::kSubject};
    case ConditionType::NotToken: return {.name = "not-token", .needs = has::kSubject};
    case ConditionType::MinOtherTroops:
        return number("min-other-troops", 1, kLines * kPeriods - 1, 0);
    case ConditionType::MinCheese: return number("min-cheese", 1, kMaxFigure, has::kMoment);
    case ConditionType::MaxHand: return number("max-hand", 1, kMaxFigure, has::kMoment);
    case ConditionType::YourTurn: return {.name = "your-turn"};
    case ConditionType::EnemyTurn: return {.name = "enemy-turn"};
    }
    return {};
}

/// An effect's target.
enum class Scope : std::uint8_t {
    Chosen,
    ChosenCell,
    ChosenLane,
    ChosenPair,
    Subject,
    Self,
    Attacker,
    InFront,
    Behind,
    OldestEnemy,
    OldestEnemyOrChief,
    OwnLane,
    EnemyLane,
    OwnTroops,
    EnemyTroops,
    AllTroops,
    OwnChiefs,
    EnemyChiefs,
    CellBehind,
    CellInFront,
    LaneStart,
    LastCell,
    ThatCell,
};

constexpr Term termOf(Scope scope) {
    const auto usual = [](std::string_view name, Context needs, unsigned sorts,
                          Voice voice = Voice::One) {
        return Term{.name = name, .needs = needs, .gives = sorts, .voice = voice, .usual = true};
    };
    const auto one = [](std::string_view name, Context needs) {
        return Term{.name = name, .needs = needs, .gives = sort::kTroops};
    };
    const auto many = [](std::string_view name, Context needs = 0) {
        return Term{.name = name, .needs = needs, .gives = sort::kTroops, .voice = Voice::Many};
    };
    const auto cell = [](std::string_view name, Context needs = has::kPlace) {
        return Term{.name = name, .needs = needs, .gives = sort::kCell};
    };
    switch (scope) {
    case Scope::Chosen: return usual("chosen", has::kChosenTroop, sort::kTroops);
    case Scope::ChosenCell: return usual("chosen-cell", has::kChosenCell, sort::kCell);
    case Scope::ChosenLane:
        return usual("chosen-lane", has::kChosenLane, sort::kTroops | sort::kLane, Voice::Many);
    case Scope::ChosenPair: return usual("chosen-pair", has::kChosenPair, sort::kPair);
    case Scope::Subject: return one("that-troop", has::kSubject);
    case Scope::Self: return usual("self", has::kSelf, sort::kTroops);
    case Scope::Attacker: return one("attacker", has::kAttacker);
    case Scope::InFront: return one("in-front", has::kPlace);
    case Scope::Behind: return one("behind", has::kPlace);
    case Scope::OldestEnemy: return one("oldest-enemy", has::kPlace);
    case Scope::OldestEnemyOrChief: return one("oldest-enemy-or-chief", has::kPlace);
    case Scope::OwnLane: return many("own-lane", has::kPlace);
    case Scope::EnemyLane: return many("enemy-lane", has::kPlace);
    case Scope::OwnTroops: return many("own-troops");
    case Scope::EnemyTroops: return many("enemy-troops");
    case Scope::AllTroops: return many("all-troops");
    case Scope::OwnChiefs: return many("own-chiefs");
    case Scope::EnemyChiefs: return many("enemy-chiefs");
    case Scope::CellBehind: return cell("cell-behind");
    case Scope::CellInFront: return cell("cell-in-front");
    case Scope::LaneStart: return cell("lane-start");
    case Scope::LastCell: return cell("last-cell", has::kTroop | has::kMoment);
    case Scope::ThatCell: return cell("that-cell", has::kSubject);
    }
    return {};
}

/// What may narrow a group of troops. Young is periods 1 and 2, and old is 4 and 5.
enum Filter : std::uint8_t {
    Others = 1,
    Young = 2,
    Old = 4,
    Mines = 8,
    NoMines = 16,
    NoChiefs = 32
};
/// In the order of the bits above.
inline constexpr std::array<std::string_view, 6> kFilterNames{"others", "young",    "old",
                                                              "mines",  "no-mines", "no-chiefs"};

enum class EffectType : std::uint8_t {
    AddAttack,
    AddDefence,
    SetAttack,
    SetDefence,
    GiveTrait,
    SetDoubled,
    SetBlocked,
    Advance,
    Seal,
    Rewind,
    Swap,
    SkipTurn,
    StealCard,
    StealCheese, ///< The last that the first rules have.
    Draw,
    GainCheese,
    GoBack,
    Fall,
    Hit,
    Return,
    TimeFlows,
    Summon,
};

constexpr Term termOf(EffectType type) {
    using enum EffectType;
    using enum Sense;
    struct Range {
        Argument argument = Argument::None;
        int least = 0;
        int most = 0;
    };
    constexpr Range kSigned{Argument::Number, -kMaxFigure, kMaxFigure};
    constexpr Range kPositive{Argument::Number, 1, kMaxFigure};
    constexpr unsigned kTroops = sort::kTroops;
    const auto effect = [](std::string_view name, Range range, unsigned takes, Sense sense,
                           EffectType like, Context needs = has::kMoment) {
        return Term{.name = name,
                    .argument = range.argument,
                    .least = range.least,
                    .most = range.most,
                    .needs = needs,
                    .takes = takes,
                    .sense = sense,
                    .netRow = static_cast<int>(like)};
    };
    switch (type) {
    case AddAttack: return effect("add-attack", kSigned, kTroops, BySign, type, 0);
    case AddDefence: return effect("add-defence", kSigned, kTroops, BySign, type, 0);
    case SetAttack:
        return effect("set-attack", {Argument::Number, 0, kMaxFigure}, kTroops, Neutral, type);
    case SetDefence: return effect("set-defence", kSigned, kTroops, BySign, type);
    case GiveTrait: return effect("give-trait", {Argument::Trait}, kTroops, Helps, type);
    case SetDoubled: return effect("set-doubled", kPositive, kTroops, Helps, type);
    case SetBlocked: return effect("set-blocked", kPositive, kTroops, Neutral, type);
    case Advance: return effect("advance", kPositive, kTroops, Harms, type);
    case Seal: return effect("seal", {}, sort::kLane, Helps, type, has::kChosenOwnLane);
    case Rewind: return effect("rewind", {}, sort::kLane, Neutral, type);
    case Swap: return effect("swap", {}, sort::kPair, Neutral, type);
    case SkipTurn: return effect("skip-turn", {}, 0, Helps, type);
    case StealCard: return effect("steal-card", {}, 0, Helps, type);
    case StealCheese: return effect("steal-cheese", kPositive, 0, Helps, type);
    case Draw: return effect("draw", {Argument::Number, 1, kMaxCardsDrawn}, 0, Helps, StealCard);
    case GainCheese: return effect("gain-cheese", kPositive, 0, Helps, SetDoubled);
    case GoBack:
        return effect("go-back", {Argument::Number, 1, kPeriods - 1}, kTroops, Helps, Rewind);
    case Fall: return effect("fall", {}, kTroops, Harms, Advance);
    case Hit: return effect("hit", kPositive, kTroops, Harms, Advance);
    case Return: return effect("return", {}, kTroops, Neutral, Rewind);
    case TimeFlows: return effect("time-flows", {}, kTroops, Neutral, SetDoubled);
    case Summon: return effect("summon", {Argument::Token}, sort::kCell, Helps, AddAttack);
    }
    return {};
}

using Condition = BasicCondition<ConditionType>;
using Effect = BasicEffect<EffectType, Scope>;
using Ability = BasicAbility<Trigger, Condition, Effect>;

inline constexpr Vocabulary kVocabulary{.game = "affinage",
                                        .triggers = kTerms<Trigger>,
                                        .conditions = kTerms<ConditionType>,
                                        .targets = kTerms<Scope>,
                                        .effects = kTerms<EffectType>,
                                        .filters = kFilterNames,
                                        .filteredSorts = sort::kTroops,
                                        .traits = kTraitNames,
                                        .oncePerTurnNeeds = has::kMoment};

} // namespace rr::affinage
