#pragma once

#include "engine/cards/word_lists.h"

namespace rr {

// What the words that lists put around their cards mean. All arguments are folded.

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
