#pragma once

#include <algorithm>

namespace rr::ai {

/// 1 / (1 + e^−x), by arithmetic alone. The C library's exp picks its code by the processor, and
/// its last bit differs where there is fused multiply-add, which would make training differ too.
constexpr float logistic(float x) {
    // e^y is (e^(y/256))^256, and five terms of the series are enough for so small a power.
    constexpr int kSquarings = 8;
    const double y = -std::clamp<double>(x, -30, 30) / (1 << kSquarings);
    double power = 1 + y * (1 + y / 2 * (1 + y / 3 * (1 + y / 4 * (1 + y / 5))));
    for (int squaring = 0; squaring < kSquarings; ++squaring)
        power *= power;
    return static_cast<float>(1 / (1 + power));
}

} // namespace rr::ai
