#include "engine/ladder/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rr::ladder {
namespace {

constexpr double kScale = 173.7178;
constexpr double kTau = 0.5;

double damping(const Rating& opponent) {
    const double phi = opponent.deviation / kScale;
    return 1 / std::sqrt(1 + 3 * phi * phi / (std::numbers::pi * std::numbers::pi));
}

/// Step 5 of the system, by bisection: `surplus` falls as the log of the variance rises.
double newVolatility(double volatility, double phi, double variance, double improvement) {
    const double before = 2 * std::log(volatility);
    const auto surplus = [&](double logVariance) {
        const double spread = phi * phi + variance + std::exp(logVariance);
        return std::exp(logVariance) * (improvement * improvement - spread) /
                   (2 * spread * spread) -
               (logVariance - before) / (kTau * kTau);
    };
    double low = before - 1;
    double high = before + 1;
    while (high - low > 1e-7) {
        const double middle = (low + high) / 2;
        (surplus(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

double expectedScore(const Rating& player, const Rating& opponent) {
    return 1 / (1 + std::exp(-damping(opponent) * (player.value - opponent.value) / kScale));
}

Rating rated(const Rating& before, std::span<const Bout> bouts) {
    double information = 0;
    double surprise = 0;
    for (const Bout& bout : bouts) {
        const double expected = expectedScore(before, bout.opponent);
        const double weight = damping(bout.opponent);
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (bout.score - expected);
    }
    const double phi = before.deviation / kScale;
    const double volatility =
        information > 0
            ? newVolatility(before.volatility, phi, 1 / information, surprise / information)
            : before.volatility;
    const double variance = 1 / (1 / (phi * phi + volatility * volatility) + information);
    return {before.value + kScale * variance * surprise,
            std::min(kScale * std::sqrt(variance), Rating{}.deviation), volatility};
}

} // namespace rr::ladder
