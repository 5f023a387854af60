#include "engine/core/names.h"

#include "engine/core/types.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace rr {

int indexOfName(Names names, std::string_view name, std::string_view what) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw InputError(fmt::format("unknown {} {}; expected one of: {}", what, inQuotes(name),
                                     fmt::join(names, ", ")));
    return static_cast<int>(found - names.begin());
}

std::string inQuotes(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80)
        --kept; // Never cut a UTF-8 character in two.
    std::string shown(text.substr(0, kept));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
    return fmt::format("'{}{}'", shown, kept < text.size() ? "..." : "");
}

} // namespace rr
