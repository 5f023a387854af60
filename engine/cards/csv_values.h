#pragma once

#include "engine/cards/set_fields.h"

// What one cell of a table of cards says, in English or in French.
namespace rr::sets {

/// The form in which headers and choices are compared: "Name (FR)" is "name.fr".
std::string squashed(std::string_view words);

/// The lists of resources/cards/table_words.json.
enum class WordList : std::uint8_t { Columns, Values };
/// What people also write for a field's key or for a value, squashed.
std::span<const std::string> otherWords(WordList list, std::string_view key);
/// Whether the cell is `value`, one of its other words, or their plural.
bool meansValue(std::string_view cell, std::string_view value);

/// A number, or a yes: something that would change play if it had a column.
bool isFigure(const std::string& cell);
/// Null for a cell that says nothing. One that does not fit the field is kept as text, for the
/// set's reader to refuse.
Json valueIn(const SetField& field, const std::string& cell);
/// The cell that valueIn reads back, and that a spreadsheet does not take for a formula.
std::string cellOf(const Json& value);

} // namespace rr::sets
