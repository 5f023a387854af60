#pragma once

#include <span>

// Mark Glickman's Glicko-2 rating system.
namespace rr::ladder {

struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct Bout {
    Rating opponent;
    double score; ///< 1, 0.5 or 0.
};

/// The rating after one period with these bouts, which may be none.
Rating rated(const Rating& before, std::span<const Bout> bouts);
double expectedScore(const Rating& player, const Rating& opponent);

} // namespace rr::ladder
