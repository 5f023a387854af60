#include "engine/core/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace rr {

int indexOfName(Names names, std::string_view name, std::string_view unknown) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw InputError(phrase(unknown, {excerpt(name), listOf(names)}));
    return static_cast<int>(found - names.begin());
}

std::string listOf(Names names) {
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace rr
