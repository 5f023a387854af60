#pragma once

#include "engine/ladder/rated_match.h"
#include "tests/app/stored.h"
#include "tests/engine/draft/drafting.h"

namespace rr::app {

/// A draft whose rivals are ready, after so many picks and with those matches won or lost.
inline void storeDraft(GameId game, int picks, const std::vector<bool>& wins = {}) {
    draft::Draft made = test::draftAfter(CardSet::builtIn(game, Edition::Second), picks);
    made.rivals = test::hastyRivals(made);
    stored([made, wins](db::Database& database) {
        const QString key = database.drafts().add(db::MatchStore::newKey(), made).key;
        for (const bool won : wins) {
            const db::SavedDraft saved = *database.drafts().find(key);
            Record record = saved.draft.nextMatch();
            const Seat user = ladder::userSeat(record);
            record.result = Result{won ? user : other(user), Ending::Concede};
            database.matches().save({saved.nextMatchKey(), made.set, record});
        }
        return true;
    });
}

} // namespace rr::app
