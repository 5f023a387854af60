#pragma once

#include "engine/lab/simulation.h"

namespace rr::lab {

/// A part of some long work, with its own deals.
struct Stage {
    Allowance allowance;
    std::uint64_t seed = 0;
    std::function<void(double done)> onProgress{};
};

/// Hands out a stage's allowance in parts, each with fresh deals. It must outlive them.
class Stages {
public:
    explicit Stages(Stage whole) : whole_(std::move(whole)) {}

    [[nodiscard]] const Allowance& allowance() const { return whole_.allowance; }
    /// Whether the clock has passed this share of the time.
    [[nodiscard]] bool isPast(double share) const {
        return whole_.allowance.time && Clock::now() - began_ >= *whole_.allowance.time * share;
    }

    Stage next(double share, int mostMatches = INT32_MAX) {
        Allowance allowance = whole_.allowance;
        allowance.matches =
            2 * std::clamp(static_cast<int>(allowance.matches * share / 2), 1, mostMatches / 2);
        if (allowance.time) { // It makes up for what earlier stages overran or left over.
            const auto left = *allowance.time * (spent_ + share) - (Clock::now() - began_);
            allowance.time =
                std::max<std::chrono::duration<double>>(left, std::chrono::milliseconds(1));
        }
        const auto onProgress = [this, before = spent_, share](double done) {
            if (whole_.onProgress)
                whole_.onProgress(std::min(before + share * done, 1.0));
        };
        spent_ += share;
        return {allowance, deriveSeed(whole_.seed, ++count_), onProgress};
    }

    Stage rest(int mostMatches = INT32_MAX) { return next(1 - spent_, mostMatches); }

private:
    using Clock = std::chrono::steady_clock;

    Stage whole_;
    Clock::time_point began_ = Clock::now();
    double spent_ = 0;
    int count_ = 0;
};

} // namespace rr::lab
