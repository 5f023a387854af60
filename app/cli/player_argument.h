#pragma once

#include "engine/ai/player.h"

namespace rr::cli {

struct NamedPlayer {
    std::string name;
    ai::Player player;
};

/// Reads a PLAYER. Throws UsageError for its wording, and InputError for its net's file.
NamedPlayer readPlayer(const std::string& text);

} // namespace rr::cli
