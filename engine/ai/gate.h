#pragma once

#include "engine/ai/series.h"

// A sequential test of whether the first player of a series is the stronger. It looks at whole
// deals, each played from both seats, and stops as soon as it can tell.
namespace rr::ai {

enum class Verdict : std::uint8_t { Stronger, NotStronger, Unsure };

/// Deals by the first player's half points from their two matches, 0 to 4.
using DealCounts = std::array<int, 5>;

/// The log of how much likelier the deals are if the first player scores 0.5 + `gain` than if they
/// score 0.5. It is the usual normal approximation, with the deals' own variance.
double evidenceOf(const DealCounts& deals, double gain);
/// Each of the two wrong verdicts comes at most about one time in twenty.
Verdict verdictOf(const DealCounts& deals, double gain);

struct GateResult {
    Verdict verdict = Verdict::Unsure;
    int games = 0;
    double score = 0;
    double evidence = 0;
};

/// Plays until there is a verdict, or `series.games` matches. Throws as playSeries does.
GateResult playGate(Series series, double gain);

} // namespace rr::ai
