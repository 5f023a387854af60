#pragma once

#include <span>
#include <string>
#include <string_view>

namespace rr {

/// The names of an enumeration's values, in order.
using Names = std::span<const std::string_view>;

/// Throws InputError, which calls the name a `what` and lists the known ones.
int indexOfName(Names names, std::string_view name, std::string_view what);

/// Someone's text in quotes, fit for a message: short, and on one line.
std::string inQuotes(std::string_view text);

} // namespace rr
