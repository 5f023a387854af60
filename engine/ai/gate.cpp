#include "engine/ai/gate.h"

#include "engine/core/random.h"

#include <cmath>
#include <numeric>

namespace rr::ai {
namespace {

/// Between two looks. A fixed number, so that the verdict does not depend on the threads.
constexpr int kMatchesPerLook = 40;
constexpr double kErrorRate = 0.05;

int countOf(const DealCounts& deals) {
    return std::reduce(deals.begin(), deals.end());
}

double meanOf(const DealCounts& deals) {
    double total = 0;
    for (int halves = 0; halves < std::ssize(deals); ++halves)
        total += deals[halves] * halves / 4.0;
    return total / countOf(deals);
}

} // namespace

double evidenceOf(const DealCounts& deals, double gain) {
    const double mean = meanOf(deals);
    // One made-up deal at each extreme keeps a few equal results from looking like certainty.
    double squares = mean * mean + (1 - mean) * (1 - mean);
    for (int halves = 0; halves < std::ssize(deals); ++halves)
        squares += deals[halves] * (halves / 4.0 - mean) * (halves / 4.0 - mean);
    const double variance = squares / (countOf(deals) + 2);
    return countOf(deals) * gain * (mean - 0.5 - gain / 2) / variance;
}

Verdict verdictOf(const DealCounts& deals, double gain) {
    const double evidence = evidenceOf(deals, gain);
    if (std::abs(evidence) < std::log((1 - kErrorRate) / kErrorRate))
        return Verdict::Unsure;
    return evidence > 0 ? Verdict::Stronger : Verdict::NotStronger;
}

GateResult playGate(Series series, double gain) {
    const int most = series.games + series.games % 2;
    const std::uint64_t seed = series.seed;
    const auto onProgress = std::exchange(series.onProgress, {});
    DealCounts deals{};
    int halves = 0;
    series.onRecord = [&](int index, const Record& record) {
        const Seat winner = record.result->winner;
        halves += winner == kNobody ? 1 : (winner == index % 2 ? 2 : 0);
        if (index % 2 == 1)
            ++deals[std::exchange(halves, 0)];
    };
    GateResult result;
    while (result.games < most && result.verdict == Verdict::Unsure) {
        series.games = std::min(kMatchesPerLook, most - result.games);
        series.seed = deriveSeed(seed, result.games);
        playSeries(series);
        result = {verdictOf(deals, gain), result.games + series.games, meanOf(deals),
                  evidenceOf(deals, gain)};
        if (onProgress && result.verdict == Verdict::Unsure)
            onProgress(result.games);
    }
    return result;
}

} // namespace rr::ai
