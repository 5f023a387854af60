#pragma once

#include <chrono>

namespace rr::cli {

/// Spaces out something that long work does now and then, such as telling its progress.
class Pace {
public:
    explicit Pace(std::chrono::seconds gap) : gap_(gap) {}

    /// True once in each gap, and not before the first is over.
    bool isDue() {
        const Clock::time_point now = Clock::now();
        if (now - last_ < gap_)
            return false;
        last_ = now;
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::seconds gap_;
    Clock::time_point last_ = Clock::now();
};

} // namespace rr::cli
