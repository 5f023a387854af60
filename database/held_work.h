#pragma once

#include "database/merge.h"

#include <chrono>
#include <memory>

// Work that is done on a copy in memory while the data file cannot be written. `base` is that
// copy as it began. Everything here throws Error.
namespace rr::db {

struct HeldOutcome {
    Merged merged = Merged::AsItWas;
    QString kept{}; ///< If it was not merged, the profile that holds the work.
};

/// Adds the work to the folder's file, or makes that file again if it is gone. Waits that long for
/// another program's lock.
HeldOutcome saveHeld(Connection& base, Connection& held, const QString& folder,
                     std::chrono::milliseconds patience);
/// Leaves the work in the folder, for the next start to add.
void leaveHeld(Connection& base, Connection& held, const QString& folder);
/// Adds what leaveHeld left. What cannot be added yet stays for another time, with no error.
void takeUpHeld(const QString& folder);

} // namespace rr::db
