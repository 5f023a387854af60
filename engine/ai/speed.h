#pragma once

#include "engine/match/card_set.h"

#include <string>

// Measures the engine on one core, with fixed seeds and the standard decks.
namespace rr::ai {

/// A move is: list the legal moves, pick as `random` does, apply. Deals are included in the time.
double randomMovesPerSecond(GameId game, Edition edition = Edition::First);

struct SearchSpeed {
    double simulationsPerSecond = 0;
    /// A hash of every move and score. It is the same on every machine, and changes only when the
    /// rules, the search or the shipped net do.
    std::string signature;
};

inline constexpr int kBenchMatches = 4;
inline constexpr int kBenchSimulations = 10'000;

/// `champion` plays itself, at a fixed number of simulations a decision.
SearchSpeed measureSearch(GameId game, int matches = kBenchMatches,
                          int simulations = kBenchSimulations, Edition edition = Edition::First);

} // namespace rr::ai
