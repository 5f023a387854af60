#pragma once

#include "engine/affinage/game.h"
#include "engine/ring/game.h"

// What every move must leave true, for assertions.
namespace rr {

/// No card was made or lost, what is known of a hand is in it, and the board agrees with its masks.
bool followsSoundly(const affinage::Game& game, const affinage::Game::State& before,
                    const affinage::Game::State& after);
bool followsSoundly(const ring::Game& game, const ring::Game::State& before,
                    const ring::Game::State& after);

} // namespace rr
