#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace rr {

/// Keeps keys in the order written, so that files read well.
using Json = nlohmann::ordered_json;

inline constexpr std::size_t kMaxJsonBytes = 4U << 20;
inline constexpr int kMaxJsonDepth = 32;
inline constexpr int kMaxJsonKeys = 256; ///< In one object.

/// Reads UTF-8 JSON, with or without a BOM. Throws InputError, also past the limits above.
Json parseJson(std::string_view text);

} // namespace rr
