#pragma once

#include "database/match_store.h"

namespace rr::cli {

class UserData;

/// The history's match, to be shown whole: see MatchStore::reveal. Tells the user if that marks it
/// as assisted. Throws InputError if there is none.
db::SavedMatch revealMatch(UserData& user, std::int64_t id);
[[noreturn]] void refuseMatchId(std::int64_t id);

} // namespace rr::cli
