#pragma once

#include "engine/affinage/game.h"

namespace rr::affinage {

/// Brings every troop's figures in line with the auras that hold now. Returns the cells of those
/// that changed.
CellMask applyAuras(const Game& game, Game::State& state);

} // namespace rr::affinage
