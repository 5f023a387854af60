#pragma once

#include "engine/match/match.h"

// Questions that the engine answers on an edited position, so that no rule is restated here.
namespace rr::app {

/// Whether the onlooker can tell that the other player has but one move, whatever they hold.
bool isOpenlyForced(const PlayerView& onlooker);

/// The same Affinage position, with `seat` due to skip their next turn.
Match withTurnSkipped(const Match& match, Seat seat);

/// A record that starts from the position in this JSON text. Throws InputError.
Record recordFromPosition(std::string_view text);

} // namespace rr::app
