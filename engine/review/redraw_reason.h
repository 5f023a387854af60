#pragma once

#include "engine/match/player_view.h"

#include <span>

namespace rr::review {

/// Why one choice of cards to redraw beats another. It speaks only of the cards in hand, as those
/// that would replace them are unseen. With no capital or full stop.
Text redrawReason(const PlayerView& view, std::span<const Move> better,
                  std::span<const Move> worse);

} // namespace rr::review
