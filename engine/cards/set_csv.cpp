#include "engine/cards/set_csv.h"

#include "engine/cards/csv_columns.h"
#include "engine/cards/csv_values.h"
#include "engine/cards/set_edits.h"
#include "engine/core/json.h"
#include "engine/core/phrases.h"
#include "engine/core/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rr::sets {
namespace {

/// Leaves room for headings and notes between the cards.
constexpr int kMaxCsvRows = 10 * kMaxCardsInSet;
constexpr int kMaxCsvMegabytes = 4;
/// The header is looked for among so many rows.
constexpr std::size_t kMaxRowsToHeader = kMaxCardsInSet + 100;

struct CutTable {
    char separator = ',';
    CsvRow header;
    std::size_t kindColumn = 0;
    std::vector<CsvRow> rows{}; ///< All the others.

    [[nodiscard]] std::string_view kindOf(const CsvRow& row) const {
        return kindColumn < row.cells.size() ? row.cells[kindColumn] : std::string_view();
    }
};

std::vector<std::string> kindsOfGame(GameId game) {
    const std::vector<SetField>& fields = allCardFields(game);
    return std::ranges::find(fields, "kind", &SetField::key)->options;
}

bool isKindIn(GameId game, std::string_view cell) {
    static const std::array kinds{kindsOfGame(GameId::Affinage), kindsOfGame(GameId::Ring)};
    return std::ranges::any_of(kinds.at(static_cast<std::size_t>(game)),
                               [&](const std::string& kind) { return meansValue(cell, kind); });
}

bool isAnyKind(std::string_view cell) {
    return std::ranges::any_of(kGames, [&](GameId game) { return isKindIn(game, cell); });
}

/// With the separator that finds a header soonest.
CutTable cutTable(std::string_view text) {
    std::optional<CutTable> table;
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::size_t most = table ? table->header.line - 1 : kMaxRowsToHeader;
        for (const CsvRow& row : csvRows(text, separator, most)) {
            if (table && row.line >= table->header.line)
                break;
            if (const std::optional<std::size_t> column = kindColumnOf(row))
                table = CutTable{separator, row, *column};
        }
    }
    if (!table)
        throw InputError(phrase("table.no-header"));
    table->rows = csvRows(text, table->separator, kMaxCsvRows + 1);
    if (std::ssize(table->rows) > kMaxCsvRows)
        throw InputError(phrase("table.too-many-rows", {kMaxCsvRows, kMaxCardsInSet}));
    // Above the header lie titles, but also cards if the whole sheet was sorted.
    std::erase_if(table->rows, [&](const CsvRow& row) {
        return row.cells == table->header.cells ||
               (row.line < table->header.line &&
                (row.cells.size() < 3 || !isAnyKind(table->kindOf(row))));
    });
    if (table->header.cells.size() > kMaxCsvColumns)
        throw InputError(Problem{.cause = phrase("table.too-many-columns", kMaxCsvColumns),
                                 .line = table->header.line});
    return std::move(*table);
}

/// A heading, a comment, a rule or a line of totals.
bool isNoCard(const CutTable& table, const CsvRow& row) {
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    const std::string& first = *std::ranges::find_if(row.cells, filled);
    if (std::ranges::count_if(row.cells, filled) == 1 && (isAnyKind(first) || first.ends_with(':')))
        return true;
    if (isAnyKind(table.kindOf(row)))
        return false;
    const std::string words = folded(first);
    const bool saysTotal = meansValue(words.substr(0, words.find(' ')), "total");
    const auto isBlank = [](const std::string& cell) { return folded(cell).empty(); };
    const auto isSum = [&](const std::string& cell) { return cell.empty() || isFigure(cell); };
    return first.starts_with('#') || first.starts_with("//") || first.starts_with("```") ||
           std::ranges::all_of(row.cells, isBlank) || (table.kindOf(row).empty() && saysTotal) ||
           (row.line == table.rows.back().line && std::ranges::all_of(row.cells, isSum));
}

/// A spreadsheet that expects another separator shows each row in one cell, and saves it so.
bool liesInOneCell(const CutTable& table, const CsvRow& row) {
    return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
        const std::vector<CsvRow> cut = csvRows(row.cells.front(), separator, 1);
        return !cut.empty() && cut.front().cells.size() > 2 && isAnyKind(table.kindOf(cut.front()));
    });
}

/// Why the row cannot be a card, if its shape says so.
std::optional<Text> flawOf(const CutTable& table, const CsvRow& row) {
    if (!isAnyKind(table.kindOf(row)) && liesInOneCell(table, row))
        return phrase("table.row-in-one-cell");
    if (row.cells.size() > table.header.cells.size())
        return phrase("table.too-many-cells");
    if (table.kindOf(row).empty())
        return phrase("table.no-kind");
    return std::nullopt;
}

GameId gameOfTable(const CutTable& table) {
    const auto votesFor = [&](GameId game) {
        return std::ranges::count_if(
            table.rows, [&](const CsvRow& row) { return isKindIn(game, table.kindOf(row)); });
    };
    const GameId game = *std::ranges::max_element(kGames, {}, votesFor);
    if (votesFor(game) > 0)
        return game;
    const auto kinds = [](GameId one) {
        return verbatim(fmt::format("{}", fmt::join(kindsOfGame(one), ", ")));
    };
    const CsvRow& row = table.rows.front();
    throw InputError(Problem{
        .cause = phrase("table.unknown-kind",
                        {excerpt(table.kindOf(row)), kinds(GameId::Affinage), kinds(GameId::Ring)}),
        .line = row.line});
}

Json cardIn(const CsvRow& row, const Columns& columns) {
    Json card = Json::object();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::optional<SetField>& field = columns[column];
        if (!field)
            continue;
        if (const Json value = valueIn(*field, row.cells[column]); !value.is_null())
            card[Json::json_pointer(field->pointer)] = value;
    }
    closeGaps(card);
    return card;
}

/// Abilities have a hundred columns. A later ability, condition or effect of one gets its own only
/// if some card has it.
std::vector<SetField> columnsToExport(GameId game, const std::vector<Json>& cards) {
    std::vector<SetField> fields = allCardFields(game);
    std::erase_if(fields, [&](const SetField& field) {
        const Json::json_pointer part = Json::json_pointer(field.pointer).parent_pointer();
        return !field.key.starts_with("effect") &&
               field.key.find_first_of("23456789") != std::string::npos &&
               std::ranges::none_of(cards, [&](const Json& card) { return card.contains(part); });
    });
    return fields;
}

} // namespace

std::string cardsCsv(const CardSet& set, char separator) {
    std::vector<Json> cards;
    for (const CardInfo& info : set.cards())
        cards.push_back(cardDocument(set, info.id));
    const std::vector<SetField> fields = columnsToExport(set.game(), cards);
    std::string text;
    for (const SetField& field : fields)
        text += field.key + separator;
    text.back() = '\n';
    for (const Json& card : cards) {
        for (const SetField& field : fields) {
            const Json::json_pointer place(field.pointer);
            text += (card.contains(place) ? cellOf(card[place]) : "") + separator;
        }
        text.back() = '\n';
    }
    return text;
}

CardTable readCardTable(std::string text, std::vector<Problem>& notes) {
    if (text.size() > std::size_t{kMaxCsvMegabytes} << 20)
        throw InputError(phrase("table.too-large", kMaxCsvMegabytes));
    if (text.find("\r\n") != std::string::npos)
        std::erase(text, '\r');
    std::ranges::replace(text, '\r', '\n');
    CutTable table = cutTable(text);

    CardTable read;
    std::vector<CsvRow> cardRows;
    for (const CsvRow& row : table.rows) {
        if (isNoCard(table, row))
            notes.push_back({phrase("table.row-passed-over", row.line)});
        else if (const std::optional<Text> flaw = flawOf(table, row))
            read.problems.push_back({.cause = *flaw, .line = row.line});
        else
            cardRows.push_back(row);
    }
    table.rows = std::move(cardRows);
    if (table.rows.empty())
        throw InputError(read.problems.empty() ? Problem{phrase("table.no-cards")}
                                               : read.problems.front());
    if (std::ssize(table.rows) > kMaxCardsInSet)
        throw InputError(phrase("table.too-many-cards", {table.rows.size(), kMaxCardsInSet}));

    read.game = gameOfTable(table);
    const Columns columns = columnsOf(table.header, table.rows, read.game, notes);
    Json cards = Json::array();
    for (const CsvRow& row : table.rows) {
        Json card = cardIn(row, columns);
        if (!card.contains("name"))
            throw InputError(Problem{.cause = phrase("table.no-name"), .line = row.line});
        cards.push_back(std::move(card));
        read.lines.push_back(row.line);
    }
    read.cards = std::make_shared<const Json>(std::move(cards));
    return read;
}

} // namespace rr::sets
