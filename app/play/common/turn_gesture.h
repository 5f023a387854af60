#pragma once

#include "engine/match/match.h"

// Affinage's rules take one move to stop playing cards, and another to move a chief or to attack.
// A table makes both with one gesture, and takes both back with one.
namespace rr::app {

/// The actor's view once they have stopped playing cards; none if that is not the next step.
std::optional<PlayerView> viewAfterCards(const PlayerView& view);

/// Whether the record stops within the redraw's moves, or between the two of such a gesture when a
/// card could have been played before the first. `now` is the actor's view of its end.
bool stopsMidGesture(const Record& record, const PlayerView& now);

} // namespace rr::app
