#pragma once

#include "engine/core/types.h"

#include <string>

// Measures the engine on one core, with fixed seeds and the standard decks.
namespace rr::ai {

/// A move is: list the legal moves, pick as `random` does, apply. Deals are included in the time.
double randomMovesPerSecond(GameId game);

struct SearchSpeed {
    double simulationsPerSecond = 0;
    /// A hash of every move and score. It is the same on every machine, and changes only when the
    /// rules, the search or the shipped net do.
    std::string signature;
};

/// `champion` plays itself, at a fixed number of simulations a decision.
SearchSpeed measureSearch(GameId game, int matches = 4, int simulations = 10'000);

} // namespace rr::ai
