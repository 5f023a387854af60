#pragma once

#include "engine/match/player_view.h"

#include <QVariantList>

namespace rr::app {

/// One row for each different card of a player: {cardId, listed, unseen, inHand, discarded, odds}.
/// `listed` counts the copies in `deck`, which may be empty; `inHand` only those that the viewer
/// knows of; `odds` is the chance, as the viewer can tell it, that the next draw is that card.
QVariantList deckListRows(const PlayerView& view, Seat owner, const CardIds& deck);

/// One row for each different card in a discard pile: {cardId, count}.
QVariantList discardRows(const PlayerView& view, Seat owner);

} // namespace rr::app
