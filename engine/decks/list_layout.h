#pragma once

#include "engine/decks/list_line.h"

namespace rr {

/// Settles what only a line's neighbours can tell: whether it is in a sideboard or a second deck,
/// whether its number is a count, and whether a comment holds a card.
void applyLayout(std::vector<ListLine>& lines, const CardNames& names);

} // namespace rr
