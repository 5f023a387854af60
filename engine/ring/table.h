#pragma once

#include "engine/core/types.h"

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

    bool operator==(const Boxer&) const = default;
};

struct Punch {
    CardIndex card = kNoCard;
    Seat target = 0;
    int damage = 0;

    bool operator==(const Punch&) const = default;
};

/// What the active boxer has done so far in their turn.
struct Turn {
    int leads = 0;
    bool combatOver = false;
    bool recovered = false;
    bool playedOnlyCard = false;

    bool operator==(const Turn&) const = default;
};

enum class Phase : std::uint8_t { Act, Answer, Discard };

/// Everything that both boxers see, but for the piles of cards.
struct Table {
    std::array<Boxer, 2> players;
    int round = 1;
    int clock = 0; ///< Turns finished in this round.
    Seat active = 0;
    Phase phase = Phase::Act;
    Punch punch; ///< Punch{} outside the answer phase.
    Turn turn;
    std::optional<Result> result;

    [[nodiscard]] Seat actor() const { return phase == Phase::Answer ? punch.target : active; }
    bool operator==(const Table&) const = default;
};

} // namespace rr::ring
