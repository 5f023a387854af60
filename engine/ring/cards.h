#pragma once

#include "engine/ring/table.h"

namespace rr::ring {

enum class Kind : std::uint8_t { Attack, Dodge, Riposte, Recovery };

inline constexpr int kMaxEnergy = 30;

struct Card {
    Kind kind = Kind::Attack;
    int cost = 0;
    int draws = 0;
    std::uint8_t stops = 0; ///< One bit for each Family.

    // Attacks and ripostes
    Family family = Family::None;
    int damage = 0;
    int followUpBonus = 0; ///< More damage when led after another lead.
    int targetDiscards = 0;
    int targetLosesEnergy = 0;
    bool onlyCard = false; ///< Must be the only card played in its turn.
    int remiseDamage = 0;  ///< Above 0, it answers any punch, which lands while this goes back.

    // Recoveries
    int gainsEnergy = 0;
    int gainsLife = 0;

    [[nodiscard]] bool punches() const { return kind == Kind::Attack || kind == Kind::Riposte; }
    [[nodiscard]] bool canStop(Family punch) const {
        return ((stops >> static_cast<int>(punch)) & 1) != 0;
    }
};

/// The house numbers.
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
};

} // namespace rr::ring
