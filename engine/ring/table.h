#pragma once

#include "engine/core/powers.h"

namespace rr::ring {

enum class Family : std::uint8_t { Straight, Hook, Uppercut, None };
inline constexpr std::array<std::string_view, 4> kFamilyNames{"straight", "hook", "uppercut",
                                                              "none"};

/// Arithmetic saturates at this cap.
inline constexpr int kMaxCount = 9999;

struct Boxer {
    int life = 0;
    int energy = 0;
    int dealt = 0; ///< Damage dealt in this round.
    int roundsWon = 0;
    int maxLife = 0;
    int nextPunch = 0; ///< The bonus that waits for it.

    bool operator==(const Boxer&) const = default;
};

struct Punch {
    CardIndex card = kNoCard;
    Seat target = 0;
    int damage = 0;
    bool riposte = false; ///< Only rules with abilities keep this.

    bool operator==(const Punch&) const = default;
};

/// What the active boxer has done so far in their turn.
struct Turn {
    int leads = 0;
    bool combatOver = false;
    bool recovered = false;
    bool playedOnlyCard = false;
    std::array<bool, 2> landed{}; ///< By each boxer. Only rules with abilities keep this.

    bool operator==(const Turn&) const = default;
};

enum class Phase : std::uint8_t { Act, Answer, Discard, Redraw };

/// Everything that both boxers see, but for the piles of cards.
struct Table {
    std::array<Boxer, 2> players;
    std::array<Powers, 2> powers;
    int round = 1;
    int clock = 0; ///< Turns finished in this round.
    Seat active = 0;
    Phase phase = Phase::Act;
    Punch punch; ///< Punch{} outside the answer phase.
    Turn turn;
    std::optional<Result> result;

    [[nodiscard]] Seat actor() const { return phase == Phase::Answer ? punch.target : active; }
    [[nodiscard]] bool hasKnockout() const { return players[0].life == 0 || players[1].life == 0; }
    bool operator==(const Table&) const = default;
};

} // namespace rr::ring
