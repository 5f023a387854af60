#pragma once

#include "engine/review/cellar_lines.h"

// What a troop gains from its place, or from a card.
namespace rr::review::cellar {

/// One of the mover's troops that only the better line places, or that it puts elsewhere.
void findUseOf(const Lines& lines, Findings& found, TroopId troop);
/// A troop that a card changes for good, or sends back, on one line only.
void findChangeTo(const Lines& lines, Findings& found, TroopId troop);

} // namespace rr::review::cellar
