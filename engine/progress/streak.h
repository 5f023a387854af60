#pragma once

#include <cstdint>
#include <set>

namespace rr::progress {

/// How many of the Julian `days` run without a gap up to today. A streak still stands while today
/// is yet to be played.
inline int streakOn(std::int64_t today, const std::set<std::int64_t>& days) {
    const std::int64_t last = days.contains(today) ? today : today - 1;
    int length = 0;
    while (days.contains(last - length))
        ++length;
    return length;
}

} // namespace rr::progress
