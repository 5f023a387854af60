#pragma once

#include "database/backups.h"
#include "database/data_file.h"

// A profile is all that the user has stored, as one database file. Everything here happens whole or
// not at all, and throws Error.
namespace rr::db {

/// Makes a loaded profile the folder's. What the folder held is kept beside it; the result names
/// that file, and is empty if there was nothing to keep.
QString installProfile(Connection& loaded, const QString& folder);

/// Writes all that is not deleted, with no path of this machine. Also throws files::FileError.
void exportProfile(Connection& source, const QString& file);

struct Recovery {
    enum class Source : std::uint8_t {
        Nothing,       ///< No backup, and no row that reads. The folder is as it was.
        Backup,        ///< The damaged file had nothing newer that reads.
        BackupAndFile, ///< The backup, and the newer rows that still read.
        File,          ///< The rows that still read, with no backup to fill the gaps.
        WholeFile,     ///< Every row still read.
    };
    Source source = Source::Nothing;
    std::optional<Backup> backup{};
    QString kept{}; ///< The damaged file's new name; empty if it was missing.
};

/// Replaces a damaged or missing data file with the latest data that can be had.
Recovery recoverProfile(const QString& folder);
/// Replaces the data file with an empty one. Returns where the old one is kept.
QString startAfresh(const QString& folder);

} // namespace rr::db
