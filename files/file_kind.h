#pragma once

#include <cstdint>
#include <string_view>

namespace rr::files {

/// What the product writes. A deck is a list, a CSV, a code or JSON, and a card set is JSON or CSV.
enum class Kind : std::uint8_t {
    Deck,
    CardSet,
    MatchRecord,
    Net,
    Profile,
    Pdf,
    Png,
    BalanceReport
};

/// As much of a file as isOfKind needs: the whole of a deck list or of a match record.
inline constexpr std::size_t kTellingBytes = 4U << 20;

/// Whether a file that starts with these bytes is of that kind, sound or not.
bool isOfKind(std::string_view start, Kind kind);

} // namespace rr::files
