#include "engine/decks/list_scanner.h"

#include "engine/core/unicode.h"
#include "engine/decks/list_layout.h"
#include "engine/decks/list_table.h"
#include "engine/decks/list_xml.h"

#include <algorithm>
#include <utility>

namespace rr {
namespace {

constexpr std::string_view kSeparators = "\t;,|";

/// True if the cell only says something about the card, as "hook" does of a hook.
bool isAboutCard(const std::string& cell, const CardInfo& card) {
    const std::string word = folded(cell);
    return word == card.family || std::ranges::count(card.stops, word) > 0 ||
           std::ranges::count(card.keywords, word) > 0;
}

bool isTicked(const std::string& cell) {
    const std::string word = folded(cell);
    return !word.empty() && !isListed(word, "no");
}

/// Exactly as Arena writes it, so that a comment such as "# About" stays one.
bool isAbout(const std::string& line) {
    static const Text about = phrase("list.about");
    return std::ranges::any_of(about.byLanguage,
                               [&](const auto& one) { return one.second == line; });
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
        closeTable();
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

        if (readPreamble(plain))
            return line.size();

        const bool isLabelled = !plain.starts_with('"') && readLabelledLine(line).has_value();
        ListLine asLine = readListLine(line, names_);
        const bool isNoRow =
            (asLine.ordinal != 0 && asLine.kind == ListLine::Kind::Card) ||
            (asLine.isNoRow && line.find(header_ ? separator_ : '\t') == std::string_view::npos);
        const std::optional<TableRow> row =
            isLabelled || isNoRow ? std::nullopt : bestRow(text, line);
        const bool isComment =
            isListComment(plain) && !(row && row->cell(0) == "#" && headerOf(*row));
        if (row && !isComment && readRow(*row))
            return row->split.size;
        if (isLabelled && asLine.kind == ListLine::Kind::Name)
            paddedNames_.push_back(lines_.size());
        add(std::move(asLine));
        return line.size();
    }

    /// Arena's "Name Rush" under "About", and Forge's "Name=Rush" and others under "[metadata]".
    bool readPreamble(const std::string& plain) {
        if (preamble_ == Preamble::Forge && !plain.starts_with('[')) {
            const std::size_t sign = plain.find('=');
            if (sign != std::string::npos && folded(plain.substr(0, sign)) == "name")
                add({ListLine::Kind::Name, plain.substr(sign + 1)});
            return sign != std::string::npos;
        }
        const std::size_t space = plain.find(' ');
        const bool isName = preamble_ == Preamble::Arena && space != std::string::npos &&
                            isListed(caseFolded(plain.substr(0, space)), "name") &&
                            !readLabelledLine(plain);
        if (isName)
            add({ListLine::Kind::Name, plain.substr(space + 1)});
        preamble_ = plain == "[metadata]" || plain == "[duel]" ? Preamble::Forge
                    : isAbout(plain)                           ? Preamble::Arena
                                                               : Preamble::None;
        return isName || preamble_ != Preamble::None;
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
            // In a title such as "Collector #" the sign starts no comment.
            if (!header_ && line.find(std::string{'#', separator}) != std::string_view::npos)
                row = tableRow(splitCells(text, separator, false), names_);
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
            closeTable();
            header_ = std::move(header);
            separator_ = row.split.separator;
            add({ListLine::Kind::Header});
            return true;
        }
        const bool isUnderHeader =
            header_ && row.split.separator == separator_ && row.split.cells.size() > 1;
        if (isUnderHeader)
            readDeckName(row);
        if (isAside(row, isUnderHeader)) {
            add({ListLine::Kind::Aside});
            return true;
        }
        if (isUnderHeader && readCardUnderHeader(row))
            return true;
        if (row.filled.size() < 2) {
            whole_ = row.filled.empty() ? "" : row.cell(row.filled[0]);
            add(readListLine(whole_, names_));
            // Among rows that have counts, "Jab," has lost its own.
            const bool isBareCard = !row.cards.empty() && row.split.cells.size() > 1 &&
                                    !lines_.empty() && lines_.back().number == number_ &&
                                    lines_.back().kind == ListLine::Kind::Card &&
                                    lines_.back().count->text.empty();
            if (isBareCard)
                openCounts_[row.filled[0]].push_back({lines_.size() - 1, row.filled[0], {}});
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

    /// From a column that names each row's deck.
    void readDeckName(const TableRow& row) {
        for (const int column : row.filled) {
            const std::string& cell = row.cell(column);
            const bool namesDecks = header_->at(column) == Column::DeckName ||
                                    (header_->at(column) == Column::MaybeCount &&
                                     isTitleLabel(folded(header_->titles[column])));
            if (namesDecks && !row.cards.empty() && !row.counts.contains(column) &&
                !isMainHeading(folded(cell)) && !isAsideHeading(folded(cell)) &&
                !isTotalLabel(folded(cell)) && cell != std::exchange(deckName_, cell))
                add({ListLine::Kind::Name, cell});
        }
    }

    /// Whether a cell puts the row's card in a sideboard or the like.
    [[nodiscard]] bool isAside(const TableRow& row, bool isUnderHeader) const {
        return !row.cards.empty() && std::ranges::any_of(row.filled, [&](int column) {
            const Column title = isUnderHeader ? header_->at(column) : Column::Unknown;
            const std::string& cell = row.cell(column);
            if (title == Column::Aside)
                return isTicked(cell) && (!row.counts.contains(column) || !hasMainCount(row));
            return title != Column::Other && !row.cards.contains(column) &&
                   isAsideHeading(folded(cell.substr(0, cell.find(','))));
        });
    }

    /// In "Card, Main, Sideboard" a card may have a count in both.
    [[nodiscard]] bool hasMainCount(const TableRow& row) const {
        return std::ranges::any_of(row.counts, [&](const auto& entry) {
            const Column title = header_->at(entry.first);
            return (title == Column::Count || title == Column::MaybeCount) &&
                   entry.second.value > 0;
        });
    }

    bool readCardUnderHeader(const TableRow& row) {
        const Column nameTitle = header_->has(Column::Name) ? Column::Name : Column::Unknown;
        std::map<int, NamedCard> cards = row.cards;
        std::erase_if(cards,
                      [&](const auto& entry) { return header_->at(entry.first) != nameTitle; });
        if (cards.empty())
            return false;
        if (isSideBySide(row, cards)) {
            add({.kind = ListLine::Kind::Problem,
                 .text = whole_,
                 .problem = ListMessage::Type::SideBySide});
            return true;
        }
        const int column = header_->countColumn();
        std::map<int, ListedCount> counts = row.counts;
        std::erase_if(counts, [&](const auto& entry) {
            const Column title = header_->at(entry.first);
            return column >= 0 ? title != Column::Count
                               : title != Column::MaybeCount && title != Column::Unknown;
        });
        ListedCount otherwise{{}, 1};
        if (column >= 0 || header_->has(Column::MaybeCount))
            otherwise.fault = std::ranges::count(row.filled, column) > 0
                                  ? ListMessage::Type::CountUnclear
                                  : ListMessage::Type::CountMissing;
        addCard(row, cards.begin()->first, otherwise, std::move(counts));

        for (const auto& [aside, count] : row.counts) {
            if (header_->at(aside) == Column::Aside && count.value > 0) {
                whole_ = count.text + ' ' + row.cell(cards.begin()->first);
                add({ListLine::Kind::Aside});
            }
        }
        return true;
    }

    /// Whether the row has a second card, or fills a second column with the title of the first.
    [[nodiscard]] bool isSideBySide(const TableRow& row,
                                    const std::map<int, NamedCard>& cards) const {
        const int first = cards.begin()->first;
        return std::ranges::any_of(row.filled, [&](int column) {
            if (column == first || header_->at(column) != header_->at(first))
                return false;
            if (header_->at(column) == Column::Name &&
                header_->titles[column] == header_->titles[first])
                return true;
            return cards.contains(column) && cards.at(column) != cards.at(first) &&
                   !isAboutCard(row.cell(column), *cards.at(first).any());
        });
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
        const ListedCount unclear{{}, 0, ListMessage::Type::CountUnclear};
        // Two decks may well start with the same card.
        const bool isTwice =
            row.counts.size() > 1 && row.cards.size() > 1 &&
            row.cell(row.cards.begin()->first) == row.cell(row.cards.rbegin()->first) &&
            row.cards.rbegin()->first > row.cards.begin()->first + 1;
        if (named == row.cards.end() || isTwice)
            add({.kind = ListLine::Kind::Problem,
                 .text = whole_,
                 .problem = ListMessage::Type::SideBySide});
        else if (row.counts.empty())
            addCard(row, named->first, unclear, {});
        else
            addCard(row, named->first, row.counts.begin()->second, row.counts);
    }

    /// Such as "3 Jab, 2 Cross".
    bool readSeveralCards(const TableRow& row) {
        std::vector<ListLine> cards;
        for (const int column : row.filled) {
            cards.push_back(readListLine(row.cell(column), names_));
            if (cards.back().kind != ListLine::Kind::Card)
                return false;
        }
        if (row.split.separator == '\t') // Columns, which may each be a deck.
            cards = {{.kind = ListLine::Kind::Problem,
                      .text = whole_,
                      .problem = ListMessage::Type::SideBySide}};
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
        if (!name && isUnderHeader && row.counts.contains(header_->countColumn())) {
            add({ListLine::Kind::Number, {}, {}, row.counts.at(header_->countColumn())});
            return true;
        }
        // "1,5 Jab" and "Jab 1,5" are no rows.
        if (!name || (!isUnderHeader && (row.counts.empty() || readListLine(whole_, names_).kind ==
                                                                   ListLine::Kind::Card)))
            return false;
        ListLine line{ListLine::Kind::Unknown, *name};
        if (!row.counts.empty()) {
            const bool hasCount = isUnderHeader && row.counts.contains(header_->countColumn());
            line.count =
                hasCount ? row.counts.at(header_->countColumn()) : row.counts.begin()->second;
        }
        if (line.count && isTotalLabel(folded(line.text)))
            line.kind = ListLine::Kind::Total;
        else if (isAsideHeading(folded(line.text)) && name == &first && row.filled.size() <= 2)
            line.kind = ListLine::Kind::AsideHeading;
        else if (isHeading(folded(line.text)))
            line = {ListLine::Kind::Heading, folded(line.text), {}, line.count};
        add(std::move(line));
        return true;
    }

    /// `count` stands unless the table turns out to have a column of counts.
    void addCard(const TableRow& row, int column, const ListedCount& count,
                 std::map<int, ListedCount> counts) {
        add({ListLine::Kind::Card, row.cell(column), row.cards.at(column), count});
        openCounts_[column].push_back({lines_.size() - 1, column, std::move(counts)});
    }

    void add(ListLine line) {
        if (line.kind == ListLine::Kind::Nothing)
            return;
        line.number = number_;
        line.whole = firstCharacters(whole_, 200);
        lines_.push_back(std::move(line));
    }

    void closeTable() {
        for (const auto& [nameColumn, rows] : std::exchange(openCounts_, {}))
            settleCounts(rows, header_, lines_);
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

    enum class Preamble : std::uint8_t { None, Arena, Forge };

    const CardNames& names_;
    std::vector<ListLine> lines_;
    std::map<int, std::vector<OpenCount>> openCounts_; ///< By the column of the name.
    Preamble preamble_ = Preamble::None;
    std::string deckName_; ///< As the last row gave it.
    std::vector<std::size_t> paddedNames_;
    std::optional<TableHeader> header_;
    char separator_ = 0; ///< That of the last header or card's row.
    int number_ = 0;
    std::string whole_;
};

} // namespace

std::vector<ListLine> scanList(std::string_view text, const CardNames& names) {
    if (std::optional<std::vector<ListLine>> xml = scanXmlList(text, names))
        return std::move(*xml);
    std::vector<ListLine> lines = ListScanner(names).scan(text);
    applyLayout(lines, names);
    return lines;
}

} // namespace rr
