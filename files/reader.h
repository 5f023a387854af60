#pragma once

#include "files/file_error.h"

// The one way in for every file that a user names. Each function stops one byte past `limit`,
// which is enough for a format's reader to refuse it, and throws FileError.
namespace rr::files {

/// Refuses a pipe or a device, which could keep a window waiting for ever.
std::string readFile(const QString& path, std::size_t limit);
/// For a command line, where "-" is standard input, a pipe is welcome, and a name is any bytes.
std::string readArgument(const std::string& name, std::size_t limit);

struct TextFile {
    /// In UTF-8, without a byte order mark. Bytes that are no text, or are past the limit, stay as
    /// they were, for the format's reader to refuse.
    std::string text;
    std::optional<Problem> note{}; ///< For the user, if the file was not in Unicode.
};
/// Reads UTF-8, UTF-16 after its mark, and the Windows-1252 that French Excel saves.
TextFile decodeText(std::string bytes, std::size_t limit);
inline TextFile readText(const QString& path, std::size_t limit) {
    return decodeText(readFile(path, limit), limit);
}

/// A name from a command line, as Qt takes it. Throws FileError if Qt cannot hold it.
QString pathOf(const std::string& name);

} // namespace rr::files
