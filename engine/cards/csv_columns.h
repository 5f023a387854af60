#pragma once

#include "engine/cards/csv_rows.h"
#include "engine/cards/set_fields.h"
#include "engine/core/problem.h"

// Which field each column of a table of cards holds.
namespace rr::sets {

/// Where the row names the cards' kind, if it names their cost too and so is a header.
std::optional<std::size_t> kindColumnOf(const CsvRow& row);

/// Nothing for a column that is passed over.
using Columns = std::vector<std::optional<SetField>>;

/// A field's own key wins over another word for it, which wins over a near miss. Throws
/// InputError if two titles fit a field alike, or if a column of figures fits none.
Columns columnsOf(const CsvRow& header, std::span<const CsvRow> rows, GameId game,
                  std::vector<Problem>& notes);

} // namespace rr::sets
