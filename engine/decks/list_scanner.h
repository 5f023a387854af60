#pragma once

#include "engine/decks/list_line.h"

namespace rr {

/// What each line of a list or spreadsheet says, but for blank lines and comments. Lines end in
/// "\n". Plain lines and rows may be mixed.
std::vector<ListLine> scanList(std::string_view text, const CardNames& names);

} // namespace rr
