#pragma once

#include "engine/review/bout_lines.h"

// The life that the better line takes, or saves.
namespace rr::review::bout {

void findDamageDealt(const Lines& lines, Findings& found, int horizon);
void findDamageTaken(const Lines& lines, Findings& found, int horizon);

} // namespace rr::review::bout
