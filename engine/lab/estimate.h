#pragma once

#include <array>
#include <cmath>

namespace rr::lab {

/// A measured figure, with its standard error.
struct Estimate {
    double value = 0;
    double error = 0;

    /// Half of the 95% interval.
    [[nodiscard]] double margin() const { return 1.959964 * error; }
    [[nodiscard]] double low() const { return value - margin(); }
    [[nodiscard]] double high() const { return value + margin(); }
    [[nodiscard]] std::array<double, 2> interval() const { return {low(), high()}; }
};

/// The mean of independent samples, each from -1 to 1.
class Mean {
public:
    void add(double sample) {
        ++count_;
        sum_ += sample;
        squares_ += sample * sample;
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] Estimate estimate() const {
        if (count_ == 0)
            return {0, 1};
        const double mean = sum_ / count_;
        // One more full deviation, so that a few samples which happen to agree prove nothing.
        return {mean, std::sqrt(squares_ - sum_ * mean + 1) / count_};
    }

private:
    int count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

} // namespace rr::lab
