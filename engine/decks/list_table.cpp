#include "engine/decks/list_table.h"

#include "engine/core/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace rr {
namespace {

/// Mends a name whose comma was not quoted.
void joinCutNames(std::vector<std::string>& cells, const CardNames& names) {
    const auto isHalf = [&](const std::string& cell) {
        return !folded(cell).empty() && !names.find(cell);
    };
    for (std::size_t at = 0; at + 1 < cells.size(); ++at) {
        if (cells[at].empty() || cells[at + 1].empty())
            continue;
        std::string joined = cells[at] + ", " + cells[at + 1];
        if (names.find(joined) && isHalf(cells[at]) && isHalf(cells[at + 1])) {
            cells[at] = std::move(joined);
            cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(at) + 1);
            return;
        }
    }
}

/// Where a column has a plain title, those that only borrow its word are about something else.
void demoteBorrowedTitles(TableHeader& header, Column role) {
    std::vector<std::size_t> borrowed;
    for (std::size_t column = 0; column < header.columns.size(); ++column) {
        if (header.columns[column] == role && !isPlainTitle(folded(header.titles[column])))
            borrowed.push_back(column);
    }
    if (std::ssize(borrowed) == std::ranges::count(header.columns, role))
        return;
    for (const std::size_t column : borrowed)
        header.columns[column] = Column::Other;
}

/// Narrows down the columns that may hold a table's counts.
class CountColumns {
public:
    CountColumns(std::span<const OpenCount> rows, const std::vector<ListLine>& lines)
        : rows_(rows), lines_(lines) {
        for (const OpenCount& row : rows) {
            for (const auto& [column, count] : row.counts)
                columns_.insert(column);
        }
    }

    [[nodiscard]] const std::set<int>& left() const { return columns_; }

    /// Drops the columns that `isUnlikely` names, unless that is all of them.
    template <class Predicate>
    void drop(Predicate isUnlikely) {
        std::set<int> kept = columns_;
        std::erase_if(kept, isUnlikely);
        if (!kept.empty())
            columns_ = std::move(kept);
    }

    /// Whether `holds` is true of every number in the column, with the row's card.
    template <class Predicate>
    [[nodiscard]] bool all(int column, Predicate holds) const {
        return std::ranges::all_of(rows_, [&](const OpenCount& row) {
            const auto found = row.counts.find(column);
            return found == row.counts.end() || holds(found->second, *lines_[row.line].card.any());
        });
    }

    [[nodiscard]] bool numbersRows(int column) const {
        int previous = -1;
        return rows_.size() > 2 &&
               std::ranges::all_of(
                   rows_, [&](const OpenCount& row) { return row.counts.contains(column); }) &&
               all(column, [&](const ListedCount& count, const CardInfo&) {
                   return count.value > std::exchange(previous, count.value);
               });
    }

    [[nodiscard]] bool agree() const {
        return std::ranges::all_of(rows_, [&](const OpenCount& row) {
            std::set<int> values;
            for (const int column : columns_)
                values.insert(row.counts.contains(column) ? row.counts.at(column).value : -1);
            return values.size() == 1;
        });
    }

private:
    std::span<const OpenCount> rows_;
    const std::vector<ListLine>& lines_;
    std::set<int> columns_;
};

void narrowByTitles(CountColumns& columns, const TableHeader& header) {
    columns.drop([&](int column) {
        const std::string title =
            column < std::ssize(header.titles) ? folded(header.titles[column]) : "";
        const bool mayNumber =
            title.empty() || title == "n" || title == "no" || title.starts_with("num");
        return mayNumber && columns.numbersRows(column);
    });
    columns.drop([&](int column) { return header.at(column) == Column::Unknown; });
}

void narrowByFigures(CountColumns& columns, int nameColumn) {
    columns.drop([&](int column) {
        return columns.numbersRows(column) ||
               std::ranges::any_of(
                   std::array{&CardInfo::cost, &CardInfo::number}, [&](auto figure) {
                       return columns.all(column,
                                          [&](const ListedCount& count, const CardInfo& card) {
                                              return count.value == card.*figure;
                                          });
                   });
    });
    columns.drop([&](int column) {
        return !columns.all(column, [](const ListedCount& count, const CardInfo& card) {
            return !count.fault && (card.starting || count.value <= card.maxCopies);
        });
    });
    // In "3,Jab,1" the count leads, as it does in a plain list.
    columns.drop([&](int column) { return column > nameColumn; });
}

} // namespace

TableRow tableRow(ListCells split, const CardNames& names) {
    if (split.separator == ',')
        joinCutNames(split.cells, names);
    TableRow row{std::move(split), {}, {}, {}};
    for (int column = 0; column < std::ssize(row.split.cells); ++column) {
        const std::string& cell = row.cell(column);
        if (cell.empty() || cell == "-" || cell == "*" || cell == "•")
            continue;
        row.filled.push_back(column);
        std::optional<ListedCount> count = readListedCount(plainSpaced(cell));
        // An id may look like a count, as "x2" does.
        NamedCard card = !count || cell.starts_with('x') ? names.findCounted(cell) : NamedCard{};
        if (card && !card.isExact && isHeading(folded(cell)))
            card = names.find(cell);
        if (count && !(card && card.any()->id == cell))
            row.counts.emplace(column, std::move(*count));
        else if (card)
            row.cards.emplace(column, card);
    }
    return row;
}

bool TableHeader::has(Column column) const {
    return std::ranges::count(columns, column) > 0;
}

int TableHeader::countColumn() const {
    const auto found = std::ranges::find(columns, Column::Count);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

std::optional<TableHeader> headerOf(const TableRow& row) {
    if (row.filled.size() < 2 || !row.counts.empty())
        return std::nullopt;
    TableHeader header{{}, row.split.cells};
    bool hasCardTitle = false;
    for (const std::string& cell : row.split.cells) {
        const std::string title = folded(cell);
        const bool isShort = wordsOf(title).size() <= 4 && cell.find_first_of("0123456789") != 0;
        header.columns.push_back(cell == "#" ? Column::MaybeCount
                                 : isShort   ? columnTitled(title)
                                             : Column::Unknown);
        hasCardTitle = hasCardTitle || isListed(title, "card");
    }
    // A set may have a card called "Card", and a deck's column may be called after a card.
    if (!row.cards.empty() &&
        !(hasCardTitle && (header.has(Column::Count) || header.at(row.filled[0]) == Column::Name)))
        return std::nullopt;
    const auto titled = [&](Column column) { return std::ranges::count(header.columns, column); };
    const auto known = std::ssize(header.columns) - titled(Column::Unknown);
    if (!hasCardTitle && (known < 2 || titled(Column::Name) + titled(Column::Count) == 0) &&
        !(titled(Column::Count) == 1 && row.filled.size() == 2))
        return std::nullopt;
    demoteBorrowedTitles(header, Column::Count);
    demoteBorrowedTitles(header, Column::Name);
    return header;
}

void settleCounts(std::span<const OpenCount> rows, const std::optional<TableHeader>& header,
                  std::vector<ListLine>& lines) {
    CountColumns columns(rows, lines);
    const bool isGuess = columns.left().size() > 1 && !columns.agree();
    if (columns.left().empty())
        return;
    if (header)
        narrowByTitles(columns, *header);
    else
        narrowByFigures(columns, rows.front().nameColumn);

    if (!columns.agree()) {
        std::vector<std::string> titles;
        for (const int column : columns.left()) {
            const bool isTitled =
                header && column < std::ssize(header->titles) && !header->titles[column].empty();
            titles.push_back(isTitled ? header->titles[column] : std::to_string(column + 1));
        }
        for (const OpenCount& row : rows)
            lines[row.line] = {.number = lines[row.line].number};
        ListLine& first = lines[rows.front().line];
        first.kind = ListLine::Kind::Problem;
        first.problem = ListMessage::Type::SeveralCounts;
        first.text = fmt::format("{}", fmt::join(titles, ", "));
        return;
    }
    const int column = *columns.left().begin();
    for (const OpenCount& row : rows) {
        ListLine& line = lines[row.line];
        if (row.counts.contains(column))
            line.count = row.counts.at(column);
        else if (line.count->fault != ListMessage::Type::CountUnclear)
            line.count = {{}, 0, ListMessage::Type::CountMissing};
        line.count->mayNumberLine = header && header->at(column) == Column::MaybeCount;
        line.guessedColumn = isGuess ? column + 1 : 0;
    }
}

} // namespace rr
