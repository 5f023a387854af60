#pragma once

#include "engine/review/bout_lines.h"

// What stances, bonuses and leaders bring.
namespace rr::review::bout {

/// What the better line leaves in place for later: a stance, a bonus, or the judges' favour.
void findLastingGains(const Lines& lines, Findings& found);
/// A power of the other boxer's that the worse line sets off.
void findTheirAbility(const Lines& lines, Findings& found);

} // namespace rr::review::bout
