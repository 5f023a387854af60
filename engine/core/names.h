#pragma once

#include "engine/core/problem.h"

#include <span>

namespace rr {

/// The names of an enumeration's values, in order.
using Names = std::span<const std::string_view>;

/// Throws InputError with the phrase `unknown`, about the name and the known ones.
int indexOfName(Names names, std::string_view name, std::string_view unknown);

/// With commas between them.
std::string listOf(Names names);

} // namespace rr
