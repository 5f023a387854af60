#pragma once

#include "database/custom_set_store.h"

// Which of the user's sets a file is a version of, for the window and the command line alike.
namespace rr::db {

/// The set that a file is a new version of, or null. A file with an identity fits only a set that
/// has it or came from it; one without fits the set that has its name, or that wanted it.
/// `name` stands in for the file's own, and then must fit too.
const CustomSet* earlierVersionOf(std::span<const CustomSet> library,
                                  const sets::SetHeading& heading, const std::string& name = {});

/// Whether the file names the set as it was never named here.
bool bringsNewName(const CustomSet& earlier, const sets::SetHeading& heading);

/// `earlier` with the file's cards and rules. It keeps its name, unless the file brings a new one
/// and no `name` stands in for that.
CustomSet asNewVersion(CustomSet earlier, const sets::SetReading& reading,
                       const std::string& name = {});

/// A set to keep beside those of `library`, under `name` or the nearest that is free.
CustomSet asNewSet(std::span<const CustomSet> library, const sets::SetReading& reading,
                   const std::string& name, CardSetPtr origin);

} // namespace rr::db
