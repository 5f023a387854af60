#pragma once

#include "files/file_error.h"

// The one way in for every file that a user names. Both functions stop one byte past `limit`,
// which is enough for a format's reader to refuse it, and throw FileError.
namespace rr::files {

/// Refuses a pipe or a device, which could keep a window waiting for ever.
std::string readFile(const QString& path, std::size_t limit);
/// For a command line, where "-" is standard input, a pipe is welcome, and a name is any bytes.
std::string readArgument(const std::string& name, std::size_t limit);

/// A name from a command line, as Qt takes it. Throws FileError if Qt cannot hold it.
QString pathOf(const std::string& name);

} // namespace rr::files
