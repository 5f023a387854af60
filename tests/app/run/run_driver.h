#pragma once

#include "app/run/run_model.h"
#include "database/worker.h"
#include "engine/run/picks.h"
#include "tests/app/driver/ui_driver.h"

namespace rr::app {

/// Stores a run that has won its fights and picked well until `isThere` holds. Gives its key.
inline QString storeRunUntil(UiDriver& ui, GameId game, std::uint64_t seed,
                             const std::function<bool(const run::Run&)>& isThere, int tier = 1) {
    QString key;
    ui.services().database().post([&](db::Database& stored) {
        const run::RunRecord start{{game, run::kBookVersion, tier, seed},
                                   run::Book::of(game)->camps.front().leader};
        if (const std::optional<db::SavedRun> earlier = stored.runs().underWay(game))
            stored.runs().choose(*earlier, {run::Choice::Verb::GiveUp});
        db::SavedRun saved = stored.runs().begin({CardSet::builtIn(game, Edition::Second), start});
        while (!isThere(saved.run) && !saved.run.isOver()) {
            const run::Run& run = saved.run;
            // The first option of a stop is the swap or the loan.
            saved = stored.runs().choose(
                saved, run.phase() == run::Phase::Fight  ? run::Choice{run::Choice::Verb::Win}
                       : run.phase() == run::Phase::Stop ? run::Choice{}
                                                         : run::bestPick(run));
        }
        key = saved.key;
    });
    ui.services().database().finish();
    return key;
}

/// The same, and opens it.
inline void openRunAt(UiDriver& ui, GameId game, run::Phase phase, int wins = 0, int tier = 1) {
    const auto isThere = [&](const run::Run& run) {
        return run.phase() == phase && run.wins() >= wins;
    };
    ui.open("run", {{"savedKey", storeRunUntil(ui, game, 11, isThere, tier)}});
}

} // namespace rr::app
