#pragma once

#include <string_view>
#include <vector>

namespace rr {

// The English and French words that lists use around their cards. All arguments are folded.

std::vector<std::string_view> wordsOf(std::string_view text);

/// The other words for a CardInfo::kind, with spaces between them.
std::string_view wordsForKind(std::string_view kind);

/// Such as "main deck" or "sorts".
bool isHeading(std::string_view text);
/// What comes before a deck's name, such as "nom du deck".
bool isTitleLabel(std::string_view text);
/// What stands beside the size of a deck, such as "total" or "cartes".
bool isTotalLabel(std::string_view text);

enum class Column : unsigned char {
    Unknown,
    Count,
    MaybeCount, ///< Such as "number": the count only if no other column is.
    Name,
    Other,
};
Column columnTitled(std::string_view text);

} // namespace rr
