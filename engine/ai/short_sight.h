#pragma once

#include "engine/affinage/game.h"
#include "engine/ring/game.h"

// How a beginner sees a match: by what lies on the table now, and by the dangers that it shows.
namespace rr::ai {

/// The position at face value, in points: a Recruit or a point of life is worth three or four.
int faceValue(const affinage::Game& game, const affinage::Game::State& state, Seat seat);
int faceValue(const ring::Game& game, const ring::Game::State& state, Seat seat);

/// 0 is safe, and more is worse: how many chiefs can fall before the player's next decision, or
/// more than that for losing.
int dangerAfter(const affinage::Game& game, const ViewOf<affinage::Game>& view, Move move);
/// 1 with little life left, for throwing away a heal or an answer, or for ending the turn without
/// the heal or the energy that was to be had.
int dangerAfter(const ring::Game& game, const ViewOf<ring::Game>& view, Move move);

} // namespace rr::ai
