#pragma once

#include "engine/affinage/table.h"
#include "engine/core/fixed_list.h"

namespace rr::affinage {

enum class Kind : std::uint8_t { Chief, Troop, Bonus, Spell };
inline constexpr std::array<std::string_view, 4> kKindNames{"chief", "troop", "bonus", "spell"};

/// What a card is played on. A Pair is one's own troop and an enemy's of the same printed cost.
enum class Aim : std::uint8_t { Nothing, FreeCell, Troop, Lane, Pair };
enum class Sides : std::uint8_t { Own, Enemy, Either };
inline constexpr std::array<std::string_view, 3> kSidesNames{"own", "enemy", "either"};

struct Figures {
    int attack = 0;
    int defence = 0;
};

struct Target {
    Aim aim = Aim::Nothing;
    Sides sides = Sides::Own;
    int onlyPeriod = 0; ///< 0 for any.
    int minPeriod = 1;
    std::optional<int> line;
    bool needsOwnTroopOnLine = false;
    bool mine = false;
    bool noneInFront = false;
    int cardNumber = 0; ///< The permanent number of the only card allowed, or 0.
    std::optional<Figures> exactly;
};

enum class EffectType : std::uint8_t {
    // On a troop
    AddAttack,
    AddDefence,
    SetAttack,
    SetDefence,
    GiveTrait, ///< amount is the Trait.
    SetDoubled,
    SetBlocked,
    Advance,
    // On a lane
    Seal,
    Rewind,
    // On a pair
    Swap,
    // On the enemy
    SkipTurn,
    StealCard,
    StealCheese,
};

/// In the order above. A card set, and each effect's phrase, use these names.
inline constexpr auto kEffectNames =
    std::to_array<std::string_view>({"add-attack", "add-defence", "set-attack", "set-defence",
                                     "give-trait", "set-doubled", "set-blocked", "advance", "seal",
                                     "rewind", "swap", "skip-turn", "steal-card", "steal-cheese"});

struct Effect {
    EffectType type;
    int amount;
};

inline constexpr int kMaxEffects = 4;
/// Cards that aim at a pair have up to 225 moves each, so a set may hold only this many.
inline constexpr int kMaxPairCards = 8;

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
    FixedList<Effect, kMaxEffects> effects; ///< A troop's take place when it is placed.

    [[nodiscard]] bool isTroop() const { return kind == Kind::Chief || kind == Kind::Troop; }
    [[nodiscard]] Troop freshTroop(CardIndex index) const {
        return {index, traits, static_cast<std::int16_t>(figures.attack),
                static_cast<std::int16_t>(figures.defence)};
    }
    [[nodiscard]] const Effect* effect(EffectType type) const {
        const auto* found = std::ranges::find(effects, type, &Effect::type);
        return found == effects.end() ? nullptr : found;
    }
};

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
};

} // namespace rr::affinage
