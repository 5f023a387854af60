#pragma once

#include <string>
#include <string_view>

namespace rr {

/// Whether the bytes are plain text in UTF-8, and not a picture, a workbook or a document.
bool isText(std::string_view bytes);

/// The words of a UTF-8 text in lower case without accents, one space between each two: the form
/// in which names are compared. "Coup d’Œil !" gives "coup d oeil".
std::string folded(std::string_view text);

/// As folded, but each symbol such as "+" or "♥", and a number's minus, stays as a word.
std::string foldedWithSigns(std::string_view text);

/// The text with its accents composed, so that texts which look the same are equal.
std::string composed(std::string_view text);
/// The same, and in lower case.
std::string caseFolded(std::string_view text);

/// For a terminal. Characters that could command it or reorder its line become escapes that JSON
/// also reads, and bytes that are not UTF-8 become U+FFFD. Tabs and line ends stay.
std::string withControlsEscaped(std::string_view text);
/// The text without the characters that withControlsEscaped would replace.
std::string withoutControls(std::string_view text);
/// The columns that the text fills in a terminal.
std::size_t terminalWidth(std::string_view text);

/// The text with every kind of space as one ASCII space, and none at either end. Full-width
/// forms become ASCII. Invisible and control characters and bytes that are not UTF-8 are dropped.
std::string plainSpaced(std::string_view text);

/// The text on one line, without control characters, bytes that are not UTF-8 or outer spaces.
/// Unlike plainSpaced it keeps the joiners that emoji and some scripts need.
std::string trimmed(std::string_view text);

/// The first `count` characters of a UTF-8 text.
std::string_view firstCharacters(std::string_view text, int count);

} // namespace rr
