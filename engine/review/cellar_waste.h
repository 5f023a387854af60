#pragma once

#include "engine/review/cellar_lines.h"

// Why a card is better kept in hand.
namespace rr::review::cellar {

/// A card that only the worse line spends.
void findCardsKept(const Lines& lines, Findings& found);

} // namespace rr::review::cellar
