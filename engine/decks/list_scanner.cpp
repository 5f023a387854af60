#include "engine/decks/list_scanner.h"

#include "engine/decks/list_cells.h"
#include "engine/decks/unicode.h"
#include "engine/decks/vocabulary.h"

#include <algorithm>

namespace rr {
namespace {

constexpr std::string_view kSeparators = "\t;,|";

/// A row, with what its cells hold.
struct TableRow {
    ListCells split;
    std::map<int, NamedCard> cards;
    std::map<int, ListedCount> counts;
    std::vector<int> filled; ///< The columns that hold more than a bullet.

    [[nodiscard]] const std::string& cell(int column) const { return split.cells[column]; }
};

struct TableHeader {
    std::vector<Column> columns;
    int count = -1; ///< The column of the counts, if it has a known title.

    [[nodiscard]] Column at(int column) const {
        return column < std::ssize(columns) ? columns[column] : Column::Unknown;
    }
};

/// A card's row whose count is one of several numbers.
struct OpenCount {
    std::size_t line;
    int nameColumn;
    std::map<int, ListedCount> counts;
};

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

TableRow tableRow(ListCells split, const CardNames& names) {
    if (split.separator == ',')
        joinCutNames(split.cells, names);
    TableRow row{std::move(split), {}, {}, {}};
    for (int column = 0; column < std::ssize(row.split.cells); ++column) {
        const std::string& cell = row.cell(column);
        if (cell.empty() || cell == "-" || cell == "*" || cell == "•")
            continue;
        row.filled.push_back(column);
        if (std::optional<ListedCount> count = readListedCount(plainSpaced(cell)))
            row.counts.emplace(column, std::move(*count));
        else if (const NamedCard card = names.find(cell))
            row.cards.emplace(column, card);
    }
    return row;
}

std::optional<TableHeader> headerOf(const TableRow& row) {
    if (row.filled.size() < 2 || !row.counts.empty() || !row.cards.empty())
        return std::nullopt;
    TableHeader header;
    bool hasCardTitle = false;
    for (const std::string& cell : row.split.cells) {
        const std::string title = folded(cell);
        const bool isShort = wordsOf(title).size() <= 4 && cell.find_first_of("0123456789") != 0;
        header.columns.push_back(cell == "#" ? Column::MaybeCount
                                 : isShort   ? columnTitled(title)
                                             : Column::Unknown);
        hasCardTitle = hasCardTitle || title == "card" || title == "carte";
    }
    const auto titled = [&](Column column) { return std::ranges::count(header.columns, column); };
    const auto known = std::ssize(header.columns) - titled(Column::Unknown);
    if (!hasCardTitle && (known < 2 || titled(Column::Name) + titled(Column::Count) == 0) &&
        !(titled(Column::Count) == 1 && row.filled.size() == 2))
        return std::nullopt;
    if (titled(Column::Count) == 1)
        header.count = static_cast<int>(std::ranges::find(header.columns, Column::Count) -
                                        header.columns.begin());
    return header;
}

/// True if the cell only says something about the card, as "hook" does of a hook.
bool isAboutCard(const std::string& cell, const CardInfo& card) {
    const std::string word = folded(cell);
    return word == card.family || std::ranges::count(card.stops, word) > 0 ||
           std::ranges::count(card.keywords, word) > 0;
}

class ListScanner {
public:
    explicit ListScanner(const CardNames& names) : names_(names) {}

    std::vector<ListLine> scan(std::string_view text) {
        for (number_ = 1; !text.empty();) {
            const std::string_view taken = text.substr(0, readFront(text));
            number_ += 1 + static_cast<int>(std::ranges::count(taken, '\n'));
            text.remove_prefix(std::min(text.size(), taken.size() + 1));
        }
        settleCounts();
        unpadNames();
        return std::move(lines_);
    }

private:
    /// Reads the first line or row, and returns its size.
    std::size_t readFront(std::string_view text) {
        const std::string_view line = text.substr(0, text.find('\n'));
        whole_ = trimmed(line);
        const std::string plain = plainSpaced(line);
        if (plain.empty() || (plain.size() <= 7 && folded(plain) == "sep"))
            return line.size(); // Excel's "sep=;" says nothing that the rows do not.

        const bool isLabelled = !plain.starts_with('"') && readLabelledLine(line).has_value();
        const std::optional<TableRow> row = isLabelled ? std::nullopt : bestRow(text, line);
        const bool isComment =
            isListComment(plain) && !(row && row->cell(0) == "#" && headerOf(*row));
        if (row && !isComment && readRow(*row))
            return row->split.size;
        add(readListLine(line, names_));
        if (isLabelled && lines_.back().kind == ListLine::Kind::Name)
            paddedNames_.push_back(lines_.size() - 1);
        return line.size();
    }

    /// The row by the separator that makes most sense of it, if the line has any.
    [[nodiscard]] std::optional<TableRow> bestRow(std::string_view text,
                                                  std::string_view line) const {
        std::optional<TableRow> best;
        int bestScore = -1;
        for (const char separator : kSeparators) {
            if (line.find(separator) == std::string_view::npos &&
                line.find('"') == std::string_view::npos)
                continue;
            TableRow row = tableRow(splitCells(text, separator, !header_), names_);
            if (row.split.cells.size() < 2 && !row.split.hasQuotes)
                continue;
            const int score = (headerOf(row) ? 24 : 0) + (row.cards.empty() ? 0 : 16) +
                              (row.counts.empty() ? 0 : 8) + (separator == separator_ ? 4 : 0) +
                              (row.split.hasQuotes ? 2 : 0) + (row.filled.size() < 2 ? 1 : 0);
            if (score > bestScore) {
                bestScore = score;
                best = std::move(row);
            }
        }
        return best;
    }

    /// False if the line is better read as a plain one.
    bool readRow(const TableRow& row) {
        if (std::optional<TableHeader> header = headerOf(row)) {
            header_ = std::move(header);
            separator_ = row.split.separator;
            add({ListLine::Kind::Header});
            return true;
        }
        const bool isUnderHeader =
            header_ && row.split.separator == separator_ && row.split.cells.size() > 1;
        if (isUnderHeader && readCardUnderHeader(row))
            return true;
        if (row.filled.size() < 2) {
            whole_ = row.filled.empty() ? "" : row.cell(row.filled[0]);
            add(readListLine(whole_, names_));
            return true;
        }
        if (row.counts.empty() && !isUnderHeader && readSeveralCards(row))
            return true;
        if (!row.cards.empty() && !(isUnderHeader && nameColumnOf(row))) {
            readCardWithoutHeader(row);
            return true;
        }
        return readRowWithoutCard(row, isUnderHeader);
    }

    /// The first column that the header gives to names and that this row fills.
    [[nodiscard]] std::optional<int> nameColumnOf(const TableRow& row) const {
        for (const int column : row.filled) {
            if (header_->at(column) == Column::Name && !row.counts.contains(column))
                return column;
        }
        return std::nullopt;
    }

    bool readCardUnderHeader(const TableRow& row) {
        const bool hasNameColumn = std::ranges::count(header_->columns, Column::Name) > 0;
        const auto named = std::ranges::find_if(row.cards, [&](const auto& entry) {
            return header_->at(entry.first) == (hasNameColumn ? Column::Name : Column::Unknown);
        });
        if (named == row.cards.end())
            return false;
        const int column = header_->count;
        std::map<int, ListedCount> counts = row.counts;
        std::erase_if(counts, [&](const auto& entry) {
            const Column title = header_->at(entry.first);
            return column >= 0 ? entry.first != column
                               : title == Column::Other || title == Column::Name;
        });
        if (counts.empty()) {
            ListedCount count{{}, 1};
            if (column >= 0 || std::ranges::count(header_->columns, Column::MaybeCount) > 0)
                count.fault = std::ranges::count(row.filled, column) > 0
                                  ? ListMessage::Type::CountUnclear
                                  : ListMessage::Type::CountMissing;
            counts.emplace(0, count);
        }
        addCard(row, named->first, std::move(counts));
        return true;
    }

    void readCardWithoutHeader(const TableRow& row) {
        separator_ = row.split.separator;
        // The card of the row is the one that its other card-like cells are about.
        const auto named = std::ranges::find_if(row.cards, [&](const auto& candidate) {
            return std::ranges::all_of(row.cards, [&](const auto& entry) {
                return entry.second == candidate.second ||
                       isAboutCard(row.cell(entry.first), *candidate.second.any());
            });
        });
        if (named == row.cards.end() || row.counts.empty())
            addCard(row, row.cards.begin()->first,
                    {{0, ListedCount{{}, 0, ListMessage::Type::CountUnclear}}});
        else
            addCard(row, named->first, row.counts);
    }

    /// Such as "3 Jab, 2 Cross".
    bool readSeveralCards(const TableRow& row) {
        std::vector<ListLine> cards;
        for (const int column : row.filled) {
            cards.push_back(readListLine(row.cell(column), names_));
            if (cards.back().kind != ListLine::Kind::Card)
                return false;
        }
        for (ListLine& card : cards)
            add(std::move(card));
        return true;
    }

    /// A total, a title in two cells, or a card that is misspelt.
    bool readRowWithoutCard(const TableRow& row, bool isUnderHeader) {
        const ListLine::Kind asPlainLine = readListLine(whole_, names_).kind;
        if (asPlainLine == ListLine::Kind::Nothing)
            return false;
        const std::string& first = row.cell(row.filled[0]);
        if (row.filled.size() == 2 && row.counts.empty()) {
            if (std::optional<ListLine> line =
                    readLabelledLine(first + ':' + row.cell(row.filled[1]))) {
                add(std::move(*line));
                return true;
            }
        }
        const std::string* name = nullptr;
        if (const std::optional<int> column = isUnderHeader ? nameColumnOf(row) : std::nullopt)
            name = &row.cell(*column);
        for (const int column : row.filled) {
            if (!name && !row.counts.contains(column))
                name = &row.cell(column);
        }
        if (!name && isUnderHeader && row.counts.contains(header_->count)) {
            add({ListLine::Kind::Number, {}, {}, row.counts.at(header_->count)});
            return true;
        }
        // "1,5 Jab" and "Jab 1,5" are no rows.
        if (!name || (!isUnderHeader && (row.counts.empty() || readListLine(whole_, names_).kind ==
                                                                   ListLine::Kind::Card)))
            return false;
        ListLine line{ListLine::Kind::Unknown, *name};
        if (!row.counts.empty()) {
            const bool hasCount = isUnderHeader && row.counts.contains(header_->count);
            line.count = hasCount ? row.counts.at(header_->count) : row.counts.begin()->second;
        }
        if (line.count && isTotalLabel(folded(line.text)))
            line.kind = ListLine::Kind::Total;
        else if (isHeading(folded(line.text)))
            line.kind = ListLine::Kind::Heading;
        add(std::move(line));
        return true;
    }

    void addCard(const TableRow& row, int column, std::map<int, ListedCount> counts) {
        add({ListLine::Kind::Card, row.cell(column), row.cards.at(column), counts.begin()->second});
        if (counts.size() > 1)
            openCounts_.push_back({lines_.size() - 1, column, std::move(counts)});
    }

    void add(ListLine line) {
        if (line.kind == ListLine::Kind::Nothing)
            return;
        line.number = number_;
        line.whole = firstCharacters(whole_, 200);
        lines_.push_back(std::move(line));
    }

    /// True if the column only numbers the rows, or repeats one of the cards' own figures.
    [[nodiscard]] bool isOtherFigure(int column) const {
        std::array<bool, 3> fits{openCounts_.size() > 2, true, true};
        std::optional<int> previous;
        for (const OpenCount& row : openCounts_) {
            const auto found = row.counts.find(column);
            if (found == row.counts.end())
                continue;
            const CardInfo& card = *lines_[row.line].card.any();
            const int value = found->second.value;
            fits = {fits[0] && (!previous || value > *previous), fits[1] && value == card.cost,
                    fits[2] && value == card.number};
            previous = value;
        }
        return std::ranges::count(fits, true) > 0;
    }

    /// Where no header says which number is the count, takes the likeliest: one that is no other
    /// figure, then the nearest to the name.
    void settleCounts() {
        std::map<int, bool> otherFigures;
        for (const OpenCount& row : openCounts_) {
            const auto rank = [&](const auto& entry) {
                const int column = entry.first;
                if (!otherFigures.contains(column))
                    otherFigures[column] = isOtherFigure(column);
                return std::pair(otherFigures[column], std::abs(column - row.nameColumn));
            };
            const auto best = std::ranges::min_element(row.counts, {}, rank);
            lines_[row.line].count = best->second;
            lines_[row.line].guessedColumn = best->first + 1;
        }
    }

    /// A spreadsheet pads "Name: Rush" with separators, but in a plain list they are the name's.
    void unpadNames() {
        const std::string padding{separator_, ' '};
        if (separator_ == 0)
            return;
        for (const std::size_t at : paddedNames_) {
            std::string& name = lines_[at].text;
            name.erase(name.find_last_not_of(padding) + 1);
            if (name.starts_with(separator_)) {
                const ListCells row = splitCells(name, separator_, false);
                name = row.cells.size() > 1 ? row.cells[1] : name;
            }
        }
    }

    const CardNames& names_;
    std::vector<ListLine> lines_;
    std::vector<OpenCount> openCounts_;
    std::vector<std::size_t> paddedNames_;
    std::optional<TableHeader> header_;
    char separator_ = 0; ///< That of the last header or card's row.
    int number_ = 0;
    std::string whole_;
};

} // namespace

std::vector<ListLine> scanList(std::string_view text, const CardNames& names) {
    return ListScanner(names).scan(text);
}

} // namespace rr
