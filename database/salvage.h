#pragma once

#include "database/backups.h"

#include <memory>

namespace rr::db {

struct Salvage {
    /// Sound and up to date. Null if the file has nothing that the backup lacks.
    std::unique_ptr<Connection> rows;
    bool usedBackup = false;
    bool isWhole = false; ///< Every row of the file was read.
};

/// Reads what it can of the folder's damaged file, and fills the gaps from the backup. The file
/// must not be open in this program, and is left as it is. Throws Error if there is no room.
Salvage salvage(const QString& folder, const std::optional<Backup>& backup);

} // namespace rr::db
