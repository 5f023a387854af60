#pragma once

#include "engine/core/card_info.h"
#include "engine/ring/cards.h"

namespace rr::ring {

/// Fills in `info`'s figures, keywords and rules text, but keeps a note that it already has.
void describeCard(const Card& card, CardInfo& info);

} // namespace rr::ring
