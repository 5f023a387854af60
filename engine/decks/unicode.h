#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rr {

/// A text file's contents in UTF-8, without a BOM. It may be saved as UTF-8, UTF-16 or
/// Windows-1252. Nothing if the bytes are no text.
std::optional<std::string> decodeText(std::string_view bytes);

/// The words of a UTF-8 text in lower case without accents, one space between each two: the form
/// in which names are compared. "Coup d’Œil !" gives "coup d oeil".
std::string folded(std::string_view text);

/// The text with every kind of space as one ASCII space, and none at either end. Full-width
/// forms become ASCII. Invisible and control characters and bytes that are not UTF-8 are dropped.
std::string plainSpaced(std::string_view text);

/// The text on one line, without control characters, bytes that are not UTF-8 or outer spaces.
/// Unlike plainSpaced it keeps the joiners that emoji and some scripts need.
std::string trimmed(std::string_view text);

/// The first `count` characters of a UTF-8 text.
std::string_view firstCharacters(std::string_view text, int count);

} // namespace rr
