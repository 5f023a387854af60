#pragma once

#include "engine/puzzles/puzzle.h"

#include <functional>

namespace rr::puzzles {

struct Mining {
    GameId game = GameId::Affinage;
    Edition edition = Edition::First;
    int matches = 400;
    int perGoal = 24; ///< The most to keep.
    std::uint64_t seed = 0;
    int threads = 1;
    /// Gets the number of matches searched, one call at a time, on any thread.
    std::function<void(int)> onProgress{};
};

/// Proven puzzles from self-play, easiest first. The result does not depend on the threads.
std::vector<Puzzle> mine(const Mining& mining);

} // namespace rr::puzzles
