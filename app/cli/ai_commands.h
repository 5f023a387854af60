#pragma once

#include "engine/core/types.h"

#include <string>

// The `bench` and `train` commands. They throw InputError for input that is refused.
namespace rr::cli {

struct BenchOptions {
    std::optional<GameId> game; ///< Both games if empty.
    bool json = false;
};

struct TrainOptions {
    GameId game = GameId::Affinage;
    std::string out;
    std::string from;   ///< Random weights if empty.
    std::string recipe; ///< If empty, `greedy`, or `plain` to go on from a plain net.
    std::optional<int> seconds;
    std::optional<int> games;
    std::uint64_t seed = 0;
    int threads = 1;
};

int runBench(const BenchOptions& options);
int runTrain(const TrainOptions& options);

} // namespace rr::cli
