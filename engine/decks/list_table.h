#pragma once

#include "engine/decks/list_cells.h"
#include "engine/decks/list_line.h"
#include "engine/decks/vocabulary.h"

// The rows and columns of a deck list that comes from a spreadsheet.
namespace rr {

/// A row, with what its cells hold.
struct TableRow {
    ListCells split;
    std::map<int, NamedCard> cards;
    std::map<int, ListedCount> counts;
    std::vector<int> filled; ///< The columns that hold more than a bullet.

    [[nodiscard]] const std::string& cell(int column) const { return split.cells[column]; }
};

TableRow tableRow(ListCells split, const CardNames& names);

struct TableHeader {
    std::vector<Column> columns;
    std::vector<std::string> titles;

    [[nodiscard]] Column at(int column) const {
        return column < std::ssize(columns) ? columns[column] : Column::Unknown;
    }
    [[nodiscard]] bool has(Column column) const;
    /// The first column of counts, or -1.
    [[nodiscard]] int countColumn() const;
};

/// Nothing if the row is no header. The best title wins: "Count" over "Tradelist Count", and "Name"
/// over "Set name".
std::optional<TableHeader> headerOf(const TableRow& row);

/// A card's row, and the numbers in it that may be its count.
struct OpenCount {
    std::size_t line;
    int nameColumn;
    std::map<int, ListedCount> counts;
};

/// Takes the counts of one table's rows from a single column, or says that it cannot tell which.
void settleCounts(std::span<const OpenCount> rows, const std::optional<TableHeader>& header,
                  std::vector<ListLine>& lines);

} // namespace rr
