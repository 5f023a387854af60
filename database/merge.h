#pragma once

#include "database/connection.h"

namespace rr::db {

enum class Merged : std::uint8_t {
    AsItWas,    ///< Every id and name that `changed` had means the same in the file.
    Renumbered, ///< Some had been taken meanwhile.
    NotAtAll,   ///< The file holds another lineage now, and was left alone.
};

/// Makes in `file`, in one transaction, the changes that led from `base` to `changed`. What others
/// have saved there since `base` stays. Throws Error.
Merged mergeChanges(Connection& base, Connection& changed, Connection& file);

} // namespace rr::db
