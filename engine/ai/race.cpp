#include "engine/ai/race.h"

namespace rr::ai {
namespace {

/// Scores are divided by this, to leave room for their squares.
constexpr int kRaceGrain = 16;
constexpr int kLeastWorldsToJudge = 6;
/// An option is dropped once its gap, squared, is this many times the gap's variance.
constexpr int kSquaredErrorsToDrop = 6;

} // namespace

Race::Race(std::span<const Score> priors) {
    for (const Score prior : priors) {
        priors_[runners_.size()] = prior / kRaceGrain;
        runners_.push(runners_.size());
    }
}

Score Race::meanScore(int option) const {
    const std::int64_t mean = worlds_ == 0 ? priors_[option] : totals_[option] / worlds_;
    return static_cast<Score>(mean * kRaceGrain);
}

void Race::addWorld(std::span<const Score> scores) {
    ++worlds_;
    for (const int option : runners_) {
        const std::int64_t score = scores[option] / kRaceGrain;
        totals_[option] += score;
        for (const int rival : runners_)
            products_[option][rival] += score * (scores[rival] / kRaceGrain);
    }
    std::ranges::sort(runners_, {},
                      [&](int option) { return std::pair(-totals_[option], option); });
}

bool Race::clearlyBehind(int option, int leader) const {
    const std::int64_t gap = totals_[leader] - totals_[option];
    const std::int64_t squares =
        products_[leader][leader] + products_[option][option] - 2 * products_[leader][option];
    return worlds_ >= kLeastWorldsToJudge && gap >= 0 &&
           gap * gap >= kSquaredErrorsToDrop * (squares - gap * gap / worlds_);
}

void Race::narrow(int most) {
    int kept = 1;
    for (int place = 1; place < runners_.size() && kept < most; ++place) {
        if (!clearlyBehind(runners_[place], runners_[0]))
            runners_[kept++] = runners_[place];
    }
    runners_.shrinkTo(kept);
}

} // namespace rr::ai
