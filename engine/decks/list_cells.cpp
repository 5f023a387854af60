#include "engine/decks/list_cells.h"

#include "engine/core/unicode.h"

#include <algorithm>
#include <optional>

namespace rr {
namespace {

constexpr std::size_t kMostCells = 64;

/// The cell that is quoted from `at` on. Moves `at` to the separator or line end after it.
std::optional<std::string> takeQuotedCell(std::string_view text, std::size_t& at, char separator) {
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

} // namespace

bool isListComment(std::string_view text) {
    if (!text.starts_with('#'))
        return text.starts_with("//");
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
    const bool endsLikeError =
        end != std::string_view::npos && (text[end] == '!' || text[end] == '?');
    return !text.starts_with("#N/A") && !(endsLikeError && end > 1);
}

ListCells splitCells(std::string_view text, char separator, bool cutComment) {
    ListCells row{separator, {}};
    for (std::size_t at = 0;; ++at) {
        if (const std::optional<std::string> quoted = takeQuotedCell(text, at, separator)) {
            row.cells.push_back(trimmed(*quoted));
            row.hasQuotes = true;
        } else {
            const std::size_t start = at;
            while (at < text.size() && text[at] != separator && text[at] != '\n')
                ++at;
            std::string_view cell = text.substr(start, at - start);
            std::size_t comment = std::min(cell.find(" #"), cell.find(" //"));
            if (separator == '\t' && isListComment(cell))
                comment = 0;
            if (cutComment && comment != std::string_view::npos) {
                cell = cell.substr(0, comment);
                at = std::min(text.find('\n', at), text.size());
            }
            row.cells.push_back(trimmed(cell));
        }
        if (row.cells.size() > kMostCells && row.cells.back().empty())
            row.cells.pop_back(); // Some spreadsheets pad each row to thousands of cells.
        if (row.cells.size() > kMostCells)
            return {separator, {}};
        if (at == text.size() || text[at] == '\n') {
            row.size = at;
            return row;
        }
    }
}

} // namespace rr
