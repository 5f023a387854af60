#pragma once

#include "database/connection.h"

#include <memory>

// A profile is all that the user has stored, as one database file. Everything here throws Error.
namespace rr::db {

/// A copy in memory of a profile or a backup, brought up to date. The file is only read.
std::unique_ptr<Connection> loadProfile(const QString& file);

/// Whether it holds anything that the user would miss.
bool holdsWork(Connection& connection);

/// Makes a loaded profile the folder's, in one transaction. What the folder held is kept beside
/// it; the result names that file, and is empty if there was nothing to keep.
QString installProfile(Connection& loaded, const QString& folder);

/// Renames the folder's file, so that the next start makes a new one. Returns its new path.
QString setDamagedFileAside(const QString& folder);

} // namespace rr::db
