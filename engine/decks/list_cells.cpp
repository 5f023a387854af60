#include "engine/decks/list_cells.h"

#include "engine/cards/csv_rows.h"
#include "engine/core/unicode.h"

#include <algorithm>
#include <optional>

namespace rr {
namespace {

constexpr std::size_t kMostCells = 64;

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
        if (const std::optional<std::string> quoted =
                sets::takeQuotedCsvCell(text, at, separator)) {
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
