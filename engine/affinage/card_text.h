#pragma once

#include "engine/affinage/cards.h"
#include "engine/core/card_info.h"

#include <span>

namespace rr::affinage {

/// Fills in `info`'s kind, figures, keywords and rules text. `set` gives other cards' names.
void describeCard(const Card& card, const House& house, std::span<const CardInfo> set,
                  CardInfo& info);

} // namespace rr::affinage
