#pragma once

#include "engine/core/event.h"

namespace rr::remote {

/// Past any figure that the rules report, and safe to add up.
inline constexpr int kMaxAmount = 100'000;

/// Whether the event belongs to the game, and has the player, card and cells that a table takes for
/// granted in one of its type.
bool isWellShaped(const Event& event, GameId game);

} // namespace rr::remote
