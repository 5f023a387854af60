#pragma once

#include "engine/affinage/cards.h"
#include "engine/core/card_info.h"

#include <span>

namespace rr::affinage {

/// Fills in `info`'s figures, keywords and rules text, but keeps a note that it already has. `set`
/// gives other cards' names.
void describeCard(const Card& card, const House& house, std::span<const CardInfo> set,
                  CardInfo& info);

} // namespace rr::affinage
