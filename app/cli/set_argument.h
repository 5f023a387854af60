#pragma once

#include "database/custom_set_store.h"

namespace rr::cli {

class UserData;

/// A set as a command gets it. Its key is empty unless it is in the library.
struct NamedSet {
    db::CustomSet custom;
    sets::Pictures pictures{}; ///< Those that came in its file.
    std::string identity{};    ///< That of its file, if that has one.
};

/// Reads a set's file, or standard input for "-". A CSV takes its rules from `bases`, or from the
/// built-in set. Notes go to standard error.
sets::SetReading readSetAt(const std::string& path, std::span<const CardSetPtr> bases = {},
                           const sets::EarlierVersion& earlier = {});
/// A line for each, in English.
std::vector<std::string> linesOf(const std::vector<Problem>& problems);
/// Throws InputError, with every problem, unless the reading gave a set.
void requireSound(const sets::SetReading& reading, const std::string& path);

/// Reads a NAME|FILE: a built-in set's name, where a game's follows `--edition`, a file, or a set
/// of the library, tried in that order. Throws InputError.
NamedSet readSetArgument(UserData& user, const std::string& argument);

} // namespace rr::cli
