#pragma once

#include "engine/match/player_view.h"

// The end of a match of Affinage, which comes a turn after it is decided.
namespace rr::app {

/// Whether the step is that of a player's last chief leaving the cellar for the pit.
bool fellsLastChief(const Step& step);
/// The player has lost their chiefs, and has none left to place.
bool isOutOfChiefs(const PlayerView& view, Seat seat);
/// Whether the step is no longer worth watching, as the match is decided.
bool isPastCaring(const Step& step);
/// See TableModel::formality. A person is left to try what they can.
std::optional<Move> decidedMove(const PlayerView& view, bool forPerson);

} // namespace rr::app
