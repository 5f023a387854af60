#pragma once

#include "app/base/lab_job.h"
#include "app/base/services.h"
#include "engine/lab/simulation.h"

namespace rr::app {

/// The game's cards in use, on all cores.
inline lab::Setup labSetup(GameId game, ai::Player player = {ai::Level::Greedy}) {
    const CardSetPtr& set = Services::instance().cardSet(game);
    if (!player.net)
        player.net = Services::instance().netFor(*set);
    return {set, std::move(player), 0, LabJob::threads()};
}

} // namespace rr::app
