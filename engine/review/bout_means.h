#pragma once

#include "engine/review/bout_lines.h"

// The energy and the cards that each boxer is left with.
namespace rr::review::bout {

void findEnergy(const Lines& lines, Findings& found);
void findTheirMeans(const Lines& lines, Findings& found);
void findCardsKept(const Lines& lines, Findings& found);
void findCardsDrawn(const Lines& lines, Findings& found);
/// A recovery that the better line plays, and the worse one spits.
void findRecoverySpat(const Lines& lines, Findings& found);

} // namespace rr::review::bout
