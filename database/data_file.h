#pragma once

#include "database/connection.h"

#include <memory>

// Opening and copying whole database files.
namespace rr::db {

inline constexpr const char* kUnfinishedCopySuffix = ".rindring-part";

QString dataFileIn(const QString& folder);

/// Opens the folder's file, making both if need be, and migrates it after a backup. Throws Error,
/// with the file untouched, if it is not ours, not whole or too new.
std::unique_ptr<Connection> openDataFile(const QString& folder);
/// An empty database at that version of the schema.
std::unique_ptr<Connection> openInMemory(int version);
/// The schema version of a file that is ours and whole, read to its end. Throws Error.
int checkedVersionOf(const QString& file);

/// Writes the database to `file`, whole or not at all. Throws Error.
void saveCopy(Connection& connection, const QString& file);

} // namespace rr::db
