#pragma once

#include "engine/review/bout_lines.h"

// Knockouts and decisions that only one line comes to.
namespace rr::review::bout {

void findWin(const Lines& lines, Findings& found, int horizon);
void findLoss(const Lines& lines, Findings& found, int horizon);

} // namespace rr::review::bout
