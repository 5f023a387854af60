#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rr {

/// The first row of a text, cut at one separator as a spreadsheet would.
struct ListCells {
    char separator = 0;
    std::vector<std::string> cells; ///< Unquoted and trimmed.
    std::size_t size = 0;           ///< Of the row in the text, without its line end.
    bool hasQuotes = false;
};

/// True if the text starts with "#" or "//", but not with a spreadsheet's error such as "#REF!".
bool isListComment(std::string_view text);

/// Lines end in "\n". A quoted cell may hold line ends; a quote that nothing closes is a plain
/// character. With `cutComment`, a "#" or "//" after a space ends the row. A line that fills
/// a cell past the 64th is no row, and gives no cells.
ListCells splitCells(std::string_view text, char separator, bool cutComment);

} // namespace rr
