#pragma once

#include "files/file_error.h"
#include "files/file_kind.h"

class QIODevice;

// The one way out for every file that the product writes. A file is written whole, and synced to
// disk, or else the old one stays as it was. Every function throws FileError.
namespace rr::files {

/// Who may read a new file. One that is replaced keeps its mode.
enum class Readers : std::uint8_t { AsUsual, OwnerOnly };

/// Replaces only an empty file or one of the same kind, and never a database in use, a pipe or a
/// device. A symbolic link is followed, and stays.
void write(const QString& path, Kind kind, std::string_view bytes);
/// The same, with all that `source` still holds.
void write(const QString& path, Kind kind, QIODevice& source, Readers readers);
/// Throws what write() would, short of a full disk, so that long work does not start in vain.
void checkWritable(const QString& path, Kind kind);

/// Never replaces a file: false if there is one already.
bool writeNew(const QString& path, std::string_view bytes);

} // namespace rr::files
