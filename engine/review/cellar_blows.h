#pragma once

#include "engine/review/cellar_lines.h"

// What the better line does to the enemy's troops.
namespace rr::review::cellar {

/// An enemy troop that the better line ages more.
void findBlowTo(const Lines& lines, Findings& found, TroopId troop);

} // namespace rr::review::cellar
