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
/// What opens the deck proper, such as "mainboard".
bool isMainHeading(std::string_view text);
/// What opens cards that are kept beside the deck, such as "sideboard" or "reserve".
bool isAsideHeading(std::string_view text);
/// What deck tools write before a fact about the deck, such as "author".
bool isDetailLabel(std::string_view text);
/// What comes before a deck's name, such as "nom du deck".
bool isTitleLabel(std::string_view text);
/// What stands beside the size of a deck, such as "total" or "cartes".
bool isTotalLabel(std::string_view text);

enum class Column : unsigned char {
    Unknown,
    Count,
    MaybeCount, ///< Such as "number": the count only if no other column is.
    Name,
    Board, ///< Says whether the row is in the deck or beside it.
    Aside, ///< Such as "sideboard": a count or a tick.
    DeckName,
    Other,
};
Column columnTitled(std::string_view text);
/// False for a title that only holds the column's word, as "tradelist count" and "set name" do.
bool isPlainTitle(std::string_view text);

} // namespace rr
