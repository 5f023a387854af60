#pragma once

#include <cstdint>
#include <optional>

namespace rr::app {

/// All of the app's chance starts here, from 0 to kMaxSeed. For the UI thread.
std::uint64_t freshSeed();

/// With a seed, those that follow are the same in every run, so that a test can be repeated.
void repeatSeedsFrom(std::optional<std::uint64_t> seed);

} // namespace rr::app
