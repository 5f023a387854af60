#pragma once

#include "engine/ring/table.h"
#include "engine/ring/vocabulary.h"

#include <algorithm>
#include <vector>

namespace rr::ring {

enum class Kind : std::uint8_t { Attack, Dodge, Riposte, Recovery, Stance, Leader, Power };
inline constexpr std::array<std::string_view, 7> kKindNames{
    "attack", "dodge", "riposte", "recovery", "stance", "leader", "power"};

/// What a card's abilities can speak of, before a trigger adds to it.
constexpr Context contextOf(Kind kind) {
    const bool punches = kind == Kind::Attack || kind == Kind::Riposte;
    return (kind <= Kind::Stance ? has::kHeld : 0) | (punches ? has::kPunches : 0) |
           (kind >= Kind::Stance ? has::kFaceUp : 0) | (kind > Kind::Stance ? has::kLasts : 0);
}

struct Card {
    Kind kind = Kind::Attack;
    int cost = 0;
    int draws = 0;
    std::uint8_t stops = 0; ///< One bit for each Family.
    int softens =
        0; ///< Above 0, it answers any punch with a family, which lands for this much less.
    Conditions requirements; ///< For it to be played.
    std::vector<Ability> abilities;

    // Attacks and ripostes
    Family family = Family::None;
    int damage = 0;
    int followUpBonus = 0; ///< More damage when led after another lead.
    int targetDiscards = 0;
    int targetLosesEnergy = 0;
    bool onlyCard = false;  ///< Must be the only card played in its turn.
    int remiseDamage = 0;   ///< Above 0, it answers any punch, which lands while this goes back.
    bool noRiposte = false; ///< No riposte can answer it.
    bool keepsNextPunch = false; ///< The bonus to the next punch is never spent on it.

    // Recoveries
    int gainsEnergy = 0;
    int gainsLife = 0;

    [[nodiscard]] bool punches() const { return kind == Kind::Attack || kind == Kind::Riposte; }
    [[nodiscard]] bool recovers() const { return kind == Kind::Recovery || kind == Kind::Stance; }
    [[nodiscard]] bool canStop(Family punch) const {
        return ((stops >> static_cast<int>(punch)) & 1) != 0;
    }
};

/// The house numbers and variants.
struct House {
    int openingHand = 0;
    int life = 0;
    int openingEnergy = 0;
    int maxEnergy = 0;
    int handLimit = 0;
    int rounds = 0;
    int turnsPerRound = 0; ///< For each boxer.
    int bellEnergy = 0;
    int bellHand = 0;

    bool strictTurns = false; ///< The first boxer opens every round, so nobody plays twice running.
    bool knockoutsOnly = false; ///< There are no rounds, and no bell.
    bool windedAnswers = false; ///< A winded boxer may answer with a card that costs nothing.
    bool redraw = false;
    bool secondHasMore = false; ///< One more opening energy, to make up for playing second.

    int rulesVersion = kFirstRules;

    [[nodiscard]] int energyAtStart(Seat seat) const {
        return std::min(maxEnergy, openingEnergy + (secondHasMore ? seat : 0));
    }
    [[nodiscard]] Seat openerOf(int round) const { return strictTurns ? 0 : (round - 1) % 2; }
};

} // namespace rr::ring
