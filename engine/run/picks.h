#pragma once

#include "engine/core/random.h"
#include "engine/run/run.h"

// Choosing in a run, by the worths of its book.
namespace rr::run {

/// The cards that the deck would miss least, one for each that comes in and none of the same id.
CardIds sparesFor(const Run& run, const CardIds& in);
/// The run must be waiting for a choice, here and in the next.
Choice bestPick(const Run& run);
/// Takes any option, and gives up any cards for it.
Choice randomPick(const Run& run, Random& chance);

} // namespace rr::run
