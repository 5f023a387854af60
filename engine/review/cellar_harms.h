#pragma once

#include "engine/review/cellar_lines.h"

// What the worse line lets happen to the mover's troops.
namespace rr::review::cellar {

/// One of the mover's troops that the worse line leaves older, by the turn after next.
void findHarmTo(const Lines& lines, Findings& found, TroopId troop);

} // namespace rr::review::cellar
