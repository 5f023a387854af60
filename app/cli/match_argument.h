#pragma once

#include "database/match_store.h"

namespace rr::cli {

class Library;

/// The history's match, to be shown whole: see MatchStore::reveal. Tells the user if that marks it
/// as assisted. Throws InputError if there is none.
db::SavedMatch revealMatch(Library& library, std::int64_t id);
[[noreturn]] void refuseMatchId(std::int64_t id);

} // namespace rr::cli
