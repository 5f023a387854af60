#pragma once

#include "engine/affinage/vocabulary.h"

#include <vector>

namespace rr::affinage {

enum class Kind : std::uint8_t { Chief, Troop, Bonus, Spell, Token, Leader, Power };
inline constexpr std::array<std::string_view, 7> kKindNames{"chief", "troop",  "bonus", "spell",
                                                            "token", "leader", "power"};

/// What a card is played on. A Pair is one's own troop and an enemy's of the same printed cost.
enum class Aim : std::uint8_t { Nothing, FreeCell, Troop, Lane, Pair };
/// From FreeCell on.
inline constexpr std::array<std::string_view, 4> kAimNames{"cell", "troop", "lane", "pair"};
enum class Sides : std::uint8_t { Own, Enemy, Either };
inline constexpr std::array<std::string_view, 3> kSidesNames{"own", "enemy", "either"};

struct Target {
    Aim aim = Aim::Nothing;
    Sides sides = Sides::Own;
    int onlyPeriod = 0; ///< 0 for any.
    int minPeriod = 1;
    std::optional<int> line;
    bool needsOwnTroopOnLine = false;
    bool mine = false;
    bool chief = false;
    bool noChief = false;
    bool noneInFront = false;
    std::optional<int> maxDefence;
    int cardNumber = 0; ///< The permanent number of the only card allowed, or 0.
    std::optional<Figures> exactly;
};

/// Cards that aim at a pair have up to 225 moves each, so a set may hold only this many.
inline constexpr int kMaxPairCards = 8;

/// What a card's abilities can speak of, before a trigger adds to it.
constexpr Context contextOf(Kind kind) {
    if (kind == Kind::Bonus || kind == Kind::Spell)
        return 0;
    const bool isPower = kind == Kind::Leader || kind == Kind::Power;
    return has::kAbilities | (isPower ? 0 : has::kSelf | has::kPlace | has::kTroop);
}

/// What a card's own `effects` can speak of, as it is played.
constexpr Context contextOfPlay(Kind kind, const Target& target) {
    const Context context = contextOf(kind) | has::kMoment;
    if ((context & has::kSelf) != 0)
        return context;
    switch (target.aim) {
    case Aim::Nothing: return context;
    case Aim::FreeCell: return context | has::kChosenCell | has::kPlace;
    case Aim::Troop: return context | has::kChosenTroop | has::kPlace | has::kTroop;
    case Aim::Lane:
        // The seal's card lies on the lane, which a leader cannot do.
        return context | has::kChosenLane |
               (target.sides == Sides::Own && contextOf(kind) == 0 ? has::kChosenOwnLane : 0);
    case Aim::Pair: break;
    }
    return context | has::kChosenPair;
}

/// A hit never picks a guarded chief unless its target says so.
constexpr bool sparesGuardedChiefs(const Effect& effect) {
    const bool picks = term(effect.on).voice == Voice::Many || effect.on == Scope::InFront ||
                       effect.on == Scope::Behind;
    return effect.type == EffectType::Hit && picks && effect.on != Scope::OwnChiefs &&
           effect.on != Scope::EnemyChiefs;
}

struct Card {
    Kind kind = Kind::Troop;
    int cost = 0;
    bool starting = false;
    Figures figures;
    std::uint8_t traits = 0;
    int yield = 0; ///< Above 0 for a mine.
    bool joinsUp = false;
    bool steps = false;
    Target target;
    FixedList<Effect, kMaxEffects> effects; ///< Take place as it is played or placed.
    std::vector<Ability> abilities;

    [[nodiscard]] bool isTroop() const {
        return kind == Kind::Chief || kind == Kind::Troop || kind == Kind::Token;
    }
    [[nodiscard]] bool isPower() const { return kind == Kind::Leader || kind == Kind::Power; }
    [[nodiscard]] Troop freshTroop(CardIndex index) const {
        return {index, traits, static_cast<std::int8_t>(figures.attack),
                static_cast<std::int8_t>(figures.defence)};
    }
    [[nodiscard]] const Effect* effect(EffectType type) const {
        const auto* found = std::ranges::find(effects, type, &Effect::type);
        return found == effects.end() ? nullptr : found;
    }
};

/// With no fatigue, a match is a draw after this many quiet turns: five each, in which any troop
/// that ages has fallen.
inline constexpr int kStalledTurns = 2 * kPeriods;

/// The house numbers and variants.
struct House {
    int openingHand = 0;
    std::array<int, 2> openingCheese{};
    int income = 0;
    int draws = 0;
    int fatigueStep = 0;
    int secondChiefCost = 0;
    int laterChiefCost = 0;

    bool defeatOnAnyTurn = false;
    bool onlyWandererMoves = false;
    bool theftEachTurn = false;
    bool noFatigue = false;
    bool redraw = false;
    Reach reach;

    int rulesVersion = kFirstRules;
};

} // namespace rr::affinage
