#include "engine/cards/csv_rows.h"

#include "engine/core/unicode.h"

#include <algorithm>

namespace rr::sets {
namespace {

std::string trimmedByLine(std::string_view text) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        lines += (lines.empty() ? "" : "\n") + trimmed(text.substr(at, end - at));
        at = end;
    }
    lines.resize(lines.find_last_not_of('\n') + 1);
    return lines;
}

std::string takeCsvCell(std::string_view text, std::size_t& at, char separator) {
    if (const std::optional<std::string> quoted = takeQuotedCsvCell(text, at, separator))
        return trimmedByLine(*quoted);
    const std::size_t start = at;
    while (at < text.size() && text[at] != separator && text[at] != '\n')
        ++at;
    return trimmed(text.substr(start, at - start));
}

} // namespace

std::optional<std::string> takeQuotedCsvCell(std::string_view text, std::size_t& at,
                                             char separator) {
    std::size_t next = text.find_first_not_of(' ', at);
    if (next == std::string_view::npos || text[next] != '"')
        return std::nullopt;
    std::string cell;
    for (;;) {
        const std::size_t quote = text.find('"', next + 1);
        if (quote == std::string_view::npos)
            return std::nullopt;
        cell += text.substr(next + 1, quote - next - 1);
        next = quote + 1;
        if (next == text.size() || text[next] != '"')
            break;
        cell += '"';
    }
    next = std::min(text.find_first_not_of(' ', next), text.size());
    if (next < text.size() && text[next] != separator && text[next] != '\n')
        return std::nullopt;
    at = next;
    return cell;
}

std::vector<CsvRow> csvRows(std::string_view text, char separator, std::size_t most) {
    std::vector<CsvRow> rows;
    for (int line = 1; !text.empty() && rows.size() < most; ++line) {
        CsvRow row{line};
        std::size_t at = 0;
        for (;; ++at) {
            std::string cell = takeCsvCell(text, at, separator);
            // Some spreadsheets pad each row to thousands of cells.
            if (row.cells.size() < kMaxCsvColumns + (cell.empty() ? 0 : 1))
                row.cells.push_back(std::move(cell));
            if (at == text.size() || text[at] == '\n')
                break;
        }
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!row.cells.empty())
            rows.push_back(std::move(row));
        line += static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
        text.remove_prefix(std::min(at + 1, text.size()));
    }
    return rows;
}

std::string csvCell(std::string_view words) {
    if (words.find_first_of(",;\t\"\r\n") == std::string_view::npos)
        return std::string(words);
    std::string quoted = "\"";
    for (const char letter : words)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace rr::sets
