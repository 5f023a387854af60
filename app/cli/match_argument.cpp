#include "app/cli/match_argument.h"

#include "app/cli/io.h"
#include "app/cli/user_data.h"
#include "database/database.h"

#include <fmt/format.h>

namespace rr::cli {

db::SavedMatch revealMatch(UserData& user, std::int64_t id) {
    if (!user.exists())
        refuseMatchId(id);
    db::MatchStore& matches = user.open().matches();
    const std::optional<db::SavedMatch> before = matches.peek(id);
    const std::optional<db::SavedMatch> match = matches.reveal(id);
    if (!match)
        refuseMatchId(id);
    if (before && before->hasSecrets())
        tell(fmt::format("note: match {} is unfinished and this shows its hidden cards, so it now "
                         "counts as assisted",
                         id));
    return *match;
}

void refuseMatchId(std::int64_t id) {
    throw InputError(fmt::format("there is no match {}; 'history list' shows the ids", id));
}

} // namespace rr::cli
