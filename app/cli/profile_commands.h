#pragma once

#include <string>

namespace rr::db {
class Error;
}

namespace rr::cli {

/// Further lines on what to do about a damaged data file; empty for any other failure.
std::string adviceOn(const db::Error& error);

} // namespace rr::cli
