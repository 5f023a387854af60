#include "engine/sets/set_csv.h"

#include "engine/core/json.h"
#include "engine/decks/list_cells.h"
#include "engine/decks/unicode.h"
#include "engine/sets/set_edits.h"
#include "engine/sets/set_fields.h"

#include <fmt/format.h>

#include <charconv>

namespace rr::sets {
namespace {

/// Leaves room for headings and notes between the cards.
constexpr std::size_t kMaxCsvRows = 10 * kMaxCardsInSet;

using Cells = std::vector<std::string>;

constexpr std::size_t kMaxCsvBytes = 4U << 20;

/// A spreadsheet would run such a cell, were it not for an apostrophe before it.
bool readsAsFormula(std::string_view words) {
    const std::size_t first = words.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(words[first]) != std::string_view::npos;
}

std::string cellOf(const Json& value) {
    if (value.is_boolean())
        return value == true ? "yes" : "";
    if (value.is_number())
        return std::to_string(value.get<int>());
    std::string words;
    for (const Json& item : value) // A string is a list of one.
        words += (words.empty() ? "" : " ") + item.get<std::string>();
    if (readsAsFormula(words))
        words.insert(0, "'");
    if (words.find_first_of(",;\t\"\r\n") == std::string::npos)
        return words;
    std::string quoted = "\"";
    for (const char letter : words)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

/// The form in which headers and choices are compared: "Name (FR)" is "name.fr".
std::string squashed(std::string_view words) {
    std::string letters = folded(words);
    std::erase(letters, ' ');
    return letters;
}

bool isOneOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, squashed(cell)) != words.end();
}

/// Takes "3.0" and "3,0" too, but not "1,000", which may be a thousand.
Json numberIn(const std::string& cell) {
    std::string digits = plainSpaced(cell);
    if (constexpr std::string_view kMinus = "−"; digits.starts_with(kMinus))
        digits.replace(0, kMinus.size(), "-");
    digits.erase(0, digits.find_first_not_of("'+"));
    int number = 0;
    const char* end = digits.data() + digits.size();
    const auto [next, error] = std::from_chars(digits.data(), end, number);
    const std::string_view rest(next, end);
    const bool whole = rest.empty() || ((rest[0] == '.' || rest[0] == ',') && rest.size() != 4 &&
                                        rest.find_first_not_of('0', 1) == std::string_view::npos);
    return error == std::errc{} && whole ? Json(number) : Json(cell);
}

std::string optionIn(const SetField& field, const std::string& cell) {
    const auto found = std::ranges::find(field.options, squashed(cell), squashed);
    return found == field.options.end() || found->empty() ? cell : *found;
}

/// Null for a cell that says nothing.
Json valueIn(const SetField& field, const std::string& cell) {
    using enum SetField::Type;
    if (cell.empty())
        return {};
    switch (field.type) {
    case Words: return cell[0] == '\'' && readsAsFormula(cell) ? cell.substr(1) : cell;
    case Choice: return optionIn(field, cell);
    case Number: {
        const Json number = numberIn(cell);
        return field.absent && number == *field.absent ? Json() : number;
    }
    case Flag:
        if (isOneOf(cell, {"no", "n", "false", "non", "faux"}) || numberIn(cell) == 0)
            return {};
        return isOneOf(cell, {"yes", "y", "true", "x", "oui", "vrai"}) || numberIn(cell) == 1
                   ? Json(true)
                   : Json(cell);
    case Choices: break;
    }
    Json items = Json::array();
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const std::size_t end = std::min(cell.find_first_of(" ,;+/|", at), cell.size());
        if (end > at)
            items.push_back(optionIn(field, cell.substr(at, end - at)));
        at = end;
    }
    return items;
}

struct TableRow {
    int line = 0;
    Cells cells;
};

/// The header, then each row under it that holds something.
std::vector<TableRow> rowsOf(std::string_view text) {
    const auto holds = [](const Cells& cells, std::string_view key) {
        return std::ranges::find(cells, key, squashed) != cells.end();
    };
    std::vector<TableRow> rows;
    char separator = 0;
    for (int line = 1; !text.empty(); ++line) {
        std::size_t size = std::min(text.find('\n'), text.size());
        for (const char candidate : std::string_view(separator == 0 ? ",;\t|" : "")) {
            const Cells cells = splitCells(text.substr(0, size), candidate, false).cells;
            if (holds(cells, "kind") && holds(cells, "cost"))
                separator = candidate;
        }
        if (separator != 0) {
            ListCells row = splitCells(text, separator, false);
            if (row.cells.empty())
                throw InputError(fmt::format("line {}: has over 64 columns", line));
            size = row.size;
            const bool repeatsHeader = !rows.empty() && row.cells == rows.front().cells;
            if (!repeatsHeader && !std::ranges::all_of(row.cells, &std::string::empty))
                rows.push_back({line, std::move(row.cells)});
            if (rows.size() > kMaxCsvRows)
                throw InputError(
                    fmt::format("the table has over {} rows, and a set holds at most {} cards",
                                kMaxCsvRows, kMaxCardsInSet));
        }
        line += static_cast<int>(std::ranges::count(text.substr(0, size), '\n'));
        text.remove_prefix(std::min(size + 1, text.size()));
    }
    if (rows.empty())
        throw InputError("neither JSON nor a table of cards: no row names the columns 'kind' and "
                         "'cost'");
    return rows;
}

GameId gameOfRows(const std::vector<TableRow>& rows) {
    const Cells& header = rows.front().cells;
    const std::size_t column = std::ranges::find(header, "kind", squashed) - header.begin();
    const auto votesFor = [&](GameId game) {
        const std::vector<SetField> fields = allCardFields(game);
        const Cells& kinds = std::ranges::find(fields, "kind", &SetField::key)->options;
        return std::ranges::count_if(rows, [&](const TableRow& row) {
            return column < row.cells.size() &&
                   std::ranges::find(kinds, squashed(row.cells[column])) != kinds.end();
        });
    };
    return *std::ranges::max_element(kGames, {}, votesFor);
}

/// The field of each column; null for one that is passed over.
std::vector<const SetField*> columnsOf(const Cells& header, const std::vector<SetField>& fields,
                                       std::vector<std::string>& notes) {
    std::vector<const SetField*> columns;
    for (const std::string& title : header) {
        const std::string key = squashed(title);
        const auto found = std::ranges::find_if(fields, [&](const SetField& field) {
            return squashed(field.key) == key || squashed(field.key) == key + "en";
        });
        const SetField* field = found == fields.end() ? nullptr : &*found;
        if (field != nullptr && std::ranges::find(columns, field) != columns.end())
            throw InputError("two columns are named " + inQuotes(title));
        if (field == nullptr && !key.empty())
            notes.push_back(fmt::format("the column {} was passed over", inQuotes(title)));
        columns.push_back(field);
    }
    return columns;
}

Json cardIn(const TableRow& row, const std::vector<const SetField*>& columns) {
    Json card = Json::object();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (column >= columns.size() && !row.cells[column].empty())
            throw InputError(fmt::format("line {}: has more cells than the header", row.line));
        if (column >= columns.size() || columns[column] == nullptr)
            continue;
        if (const Json value = valueIn(*columns[column], row.cells[column]); !value.is_null())
            card[Json::json_pointer(columns[column]->pointer)] = value;
    }
    if (card.contains("effects")) {
        auto& effects = card["effects"].get_ref<Json::array_t&>();
        std::erase(effects, Json());
    }
    return card;
}

} // namespace

std::string cardsCsv(const CardSet& set) {
    const std::vector<SetField> fields = allCardFields(set.game());
    std::string text;
    for (const SetField& field : fields)
        text += field.key + ',';
    text.back() = '\n';
    for (const CardInfo& info : set.cards()) {
        const Json card = cardDocument(set, info.id);
        for (const SetField& field : fields) {
            const Json::json_pointer place(field.pointer);
            text += (card.contains(place) ? cellOf(card[place]) : "") + ',';
        }
        text.back() = '\n';
    }
    return text;
}

CardTable readCardTable(std::string text, std::vector<std::string>& notes) {
    if (text.size() > kMaxCsvBytes)
        throw InputError(fmt::format("a table of cards takes {} MB at most", kMaxCsvBytes >> 20));
    if (text.find('\n') != std::string::npos)
        std::erase(text, '\r');
    std::ranges::replace(text, '\r', '\n');
    const std::vector<TableRow> rows = rowsOf(text);
    const GameId game = gameOfRows(rows);
    const std::vector<SetField> fields = allCardFields(game);
    const std::vector<const SetField*> columns = columnsOf(rows.front().cells, fields, notes);

    Json cards = Json::array();
    for (const TableRow& row : std::span(rows).subspan(1)) {
        Json card = cardIn(row, columns);
        // A heading between the cards, or a line of totals.
        if (!card.contains("kind") && (card.size() <= 1 || !card.contains("name"))) {
            notes.push_back(fmt::format("line {} holds no card, and was passed over", row.line));
            continue;
        }
        if (!card.contains("id") && cards.size() <= kMaxCardsInSet) {
            if (!card.contains("name"))
                throw InputError(fmt::format("line {}: a card needs a name", row.line));
            card["id"] = freshId(cards, card["name"].front().get<std::string>());
        }
        cards.push_back(std::move(card));
    }
    return {game, std::make_shared<const Json>(std::move(cards))};
}

} // namespace rr::sets
