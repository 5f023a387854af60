#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <stop_token>

namespace rr::ai {

/// The limits on one decision. With no time limit, the clock is never read.
class Budget {
public:
    static constexpr int kAll = 1024;

    Budget(std::optional<int> simulations, std::optional<int> millis, std::stop_token stop = {})
        : simulations_(simulations), millis_(millis), stop_(std::move(stop)) {
        if (millis_)
            began_ = Clock::now();
    }

    /// About how many simulations there will be room for.
    [[nodiscard]] std::int64_t expected() const {
        constexpr std::int64_t kSimulationsPerMilli = 2000;
        return std::min<std::int64_t>(simulations_.value_or(INT32_MAX),
                                      millis_ ? *millis_ * kSimulationsPerMilli : INT32_MAX);
    }

    /// How much is gone after that many simulations; kAll or more means that it is time to stop.
    [[nodiscard]] int spent(std::int64_t simulations) const {
        if (stop_.stop_requested())
            return kAll;
        std::int64_t share = simulations_ ? simulations * kAll / *simulations_ : 0;
        if (millis_) {
            // The last few hundredths are left for finishing.
            const auto usable = std::chrono::microseconds(std::int64_t{*millis_} * 970);
            share = std::max<std::int64_t>(share, (Clock::now() - began_) * kAll / usable);
        }
        return static_cast<int>(std::min<std::int64_t>(share, kAll));
    }

private:
    using Clock = std::chrono::steady_clock;

    std::optional<int> simulations_;
    std::optional<int> millis_;
    std::stop_token stop_;
    Clock::time_point began_;
};

} // namespace rr::ai
