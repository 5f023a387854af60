#include "app/play/match_saver.h"

#include "database/worker.h"

namespace rr::app {

void MatchSaver::setMatch(MatchController* match) {
    match_ = match;
    connect(match, &MatchController::recordChanged, this, &MatchSaver::save);
}

void MatchSaver::save() {
    const MatchPlan& plan = match_->plan();
    if (!plan.can.save)
        return;
    const db::SavedMatch saved{plan.key, plan.set, match_->record(), plan.deckVersions,
                               plan.practice};
    database().post([saved](db::Database& database) { database.matches().save(saved); });
}

} // namespace rr::app
