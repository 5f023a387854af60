#pragma once

#include "engine/ai/player.h"
#include "engine/ai/search.h"

namespace rr::ai {

/// How a level plays one game.
struct LevelStyle {
    int simulations;
    int millis;
    /// Above 0, it does not search. It looks one move ahead, and picks among this many of the
    /// moves that look best…
    int shortlist = 0;
    /// …misjudging each by up to this many points of win chance, as it would be in an even match.
    int doubt = 0;
};

/// For `novice` to `champion`.
constexpr LevelStyle styleOf(GameId game, Level level) {
    constexpr std::array<std::array<LevelStyle, 4>, 2> kStyles{{
        {{{100, 50, 10, 60}, {100, 50, 6, 22}, {500, 100}, {300'000, 200}}},
        {{{50, 50, 5, 80}, {50, 50, 4, 24}, {300, 100}, {300'000, 200}}},
    }};
    return kStyles[static_cast<int>(game)][static_cast<int>(level)];
}

constexpr SearchStyle searchStyleOf(GameId game) {
    return game == GameId::Affinage ? SearchStyle{1000, 8, 2, 2, 1} : SearchStyle{1000, 8, 3, 2, 1};
}

/// The search keeps the plan that scored best, against a reply that looks only one move ahead. In
/// Ring that makes it too hopeful, by about this much in log-odds; `ai_report` measures it.
constexpr double searchOptimismOf(GameId game) {
    return game == GameId::Ring ? 0.3 : 0;
}

} // namespace rr::ai
