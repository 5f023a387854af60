#pragma once

#include "engine/core/fixed_list.h"

#include <cstdint>

namespace rr {

/// Which description of a position a net reads. Net files hold this number, so a change to a
/// description needs a new one.
enum class FeatureSet : std::uint8_t {
    Plain = 1, ///< The yardstick's: cards by number.
    Rich = 2,  ///< Cards by what they do, so it fits any card set.
};

using Feature = std::uint16_t;

/// Of one hand, so that its features always fit. No deck holds more.
inline constexpr int kMostKindsDescribed = 128;

/// A position as one player sees it: the inputs of a net that are on. They come in sections. The
/// first is about the whole position; any others are parts, such as lines, that one set of
/// weights judges alike.
struct Features {
    FixedList<Feature, 1024> active;
    FixedList<std::uint16_t, 4> sectionEnds;

    void clear() {
        active.clear();
        sectionEnds.clear();
    }
    void add(int feature) { active.push(static_cast<Feature>(feature)); }
    void endSection() { sectionEnds.push(static_cast<std::uint16_t>(active.size())); }
};

/// A run of inputs, one for each combination of a few small numbers. A number outside its range
/// counts as the nearest one inside.
template <int... Sizes>
struct FeatureBlock {
    int first = 0;

    [[nodiscard]] constexpr int end() const { return first + (Sizes * ...); }

    template <class... Numbers>
    constexpr int operator()(Numbers... numbers) const {
        int offset = 0;
        ((offset = offset * Sizes + std::min(std::max(static_cast<int>(numbers), 0), Sizes - 1)),
         ...);
        return first + offset;
    }
};

} // namespace rr
