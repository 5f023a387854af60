#pragma once

#include "database/soundness.h"

// Opening whole database files. Everything here throws Error.
namespace rr::db {

/// Checking reads the whole file, which past this size would slow every start.
inline constexpr qint64 kLargestCheckedAtStart = 16 << 20;

/// False if nothing was ever stored there.
bool wasUsed(const QString& folder);

/// Opens the folder's file, making both if need be, and migrates it after a backup. The file is
/// left untouched if it is not ours, not whole or too new.
std::unique_ptr<Connection> openDataFile(const QString& folder);

/// The check that openDataFile makes of a small file. It may run beside other connections.
void requireWholeFile(const QString& file);
/// Reads all of the folder's file, whatever its size. Gives what is wrong with it, if anything.
std::optional<Error> damageIn(const QString& folder);

/// A copy in memory of a file of ours, brought up to `version`. Its rows may yet be unreadable.
std::unique_ptr<Connection> loadTables(const QString& file, Extras extras, int version);
/// A copy in memory of a profile or a backup, up to date and read to its end.
std::unique_ptr<Connection> loadProfile(const QString& file, Extras extras = Extras::PlainIndexes);

} // namespace rr::db
