#pragma once

#include "engine/ai/player.h"
#include "engine/ai/search.h"

namespace rr::ai {

/// How a level plays one game.
struct LevelStyle {
    /// A decision ends when either of these two is spent.
    int simulations;
    int millis;
    /// Above 0, it does not search. It looks one move ahead, and picks among this many of the
    /// moves that look best…
    int shortlist = 0;
    /// …misjudging each by up to this many points of win chance, as it would be in an even match.
    int doubt = 0;
};

/// For `novice` to `champion`. docs/ai.md gives the strength that these figures yield.
constexpr LevelStyle styleOf(GameId game, Level level) {
    constexpr std::array<LevelStyle, 4> kAffinage{{
        {.simulations = 100, .millis = 50, .shortlist = 10, .doubt = 60},
        {.simulations = 100, .millis = 50, .shortlist = 6, .doubt = 22},
        {.simulations = 500, .millis = 100},
        {.simulations = 300'000, .millis = 200},
    }};
    constexpr std::array<LevelStyle, 4> kRing{{
        {.simulations = 50, .millis = 50, .shortlist = 5, .doubt = 80},
        {.simulations = 50, .millis = 50, .shortlist = 4, .doubt = 24},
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
            .planWeight = 1};
}

/// The search keeps the plan that scored best, against a reply that looks only one move ahead. In
/// Ring that makes it too hopeful, by about this much in log-odds; `ai_report` measures it.
constexpr double searchOptimismOf(GameId game) {
    return game == GameId::Ring ? 0.3 : 0;
}

} // namespace rr::ai
