#pragma once

#include <QString>

namespace rr::files {

inline constexpr char kDatabaseName[] = "rindring.sqlite";

/// Whether the file is a data folder's database, or a database that has a log beside it, or such
/// a log. It is told without opening the file: closing any descriptor of a file cancels all the
/// locks that SQLite holds on it in this process.
bool isLiveDatabase(const QString& path);

/// Whether the file is a backup, or a database that was set aside, under the name that it was
/// given.
bool isSafetyCopy(const QString& path);

} // namespace rr::files
