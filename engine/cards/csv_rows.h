#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rr::sets {

inline constexpr std::size_t kMaxCsvColumns = 256;

struct CsvRow {
    int line = 0;
    /// Without quotes or outer spaces. One more than kMaxCsvColumns means that there were too many.
    std::vector<std::string> cells{};
};

/// The rows that hold something, at most `most`, as RFC 4180 cuts them. Lines end in "\n". A quote
/// that nothing closes is a plain character, as in `6" Nail`.
std::vector<CsvRow> csvRows(std::string_view text, char separator, std::size_t most);

/// The cell that is quoted from `at` on, if one is. Moves `at` to the separator or line end after
/// it.
std::optional<std::string> takeQuotedCsvCell(std::string_view text, std::size_t& at,
                                             char separator);

/// In quotes, if any separator or line end calls for them.
std::string csvCell(std::string_view words);

} // namespace rr::sets
