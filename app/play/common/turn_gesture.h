#pragma once

#include "engine/match/match.h"

// Affinage's rules take one move to stop playing cards, and another to move a chief or to attack.
// A table makes both with one gesture, and takes both back with one.
namespace rr::app {

/// The actor's view once they have stopped playing cards; none if that is not the next step.
std::optional<PlayerView> viewAfterCards(const PlayerView& view);

/// Whether the record stops between the two moves of such a gesture, and a card could have been
/// played before the first. `now` is a view of its end.
bool stopsMidGesture(const Record& record, const PlayerView& now);

} // namespace rr::app
