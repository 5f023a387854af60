#pragma once

#include "files/file_error.h"

// The one way in for every file that a user names. Both functions stop one byte past `limit`,
// which is enough for a format's reader to refuse it, and throw FileError.
namespace rr::files {

/// Refuses a pipe or a device, which could keep a window waiting for ever.
std::string readFile(const QString& path, std::size_t limit);
/// For a command line, where "-" is standard input and a pipe is welcome.
std::string readArgument(const QString& path, std::size_t limit);

} // namespace rr::files
