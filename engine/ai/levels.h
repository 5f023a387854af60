#pragma once

#include "engine/ai/player.h"
#include "engine/ai/search.h"

namespace rr::ai {

/// How a level plays one game.
struct LevelStyle {
    /// A decision ends when either of these two is spent.
    int simulations;
    int millis;
    /// For the levels that do not search, and take the move that looks best at face value: how much
    /// a point of the net's win chance counts, a point of face value counting 10.
    int insight = 0;
};

/// For `novice` to `champion`. docs/ai.md gives the strength that these figures yield.
constexpr LevelStyle styleOf(GameId game, Level level) {
    constexpr std::array<LevelStyle, 4> kAffinage{{
        {.simulations = 100, .millis = 50},
        {.simulations = 100, .millis = 50, .insight = 6},
        {.simulations = 500, .millis = 100},
        {.simulations = 300'000, .millis = 200},
    }};
    constexpr std::array<LevelStyle, 4> kRing{{
        {.simulations = 50, .millis = 50},
        {.simulations = 50, .millis = 50, .insight = 8},
        {.simulations = 300, .millis = 100},
        {.simulations = 300'000, .millis = 200},
    }};
    return (game == GameId::Affinage ? kAffinage : kRing)[static_cast<int>(level)];
}

constexpr SearchStyle searchStyleOf(GameId game) {
    return {.simulationsPerBeamNode = 1000,
            .candidates = 8,
            .candidatesPerOpening = game == GameId::Affinage ? 2 : 3,
            .turns = 2,
            .patientWorlds = 30,
            .outlookWorlds = game == GameId::Ring ? 20 : 0};
}

} // namespace rr::ai
