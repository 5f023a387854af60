#pragma once

#include "app/base/job.h"
#include "app/base/services.h"
#include "engine/lab/simulation.h"

namespace rr::app {

/// The game's cards in use, on all cores.
inline lab::Setup labSetup(const Services& services, GameId game,
                           ai::Player player = {ai::Level::Greedy}) {
    const CardSetPtr& set = services.cardSet(game);
    if (!player.net)
        player.net = services.netFor(*set);
    return {set, std::move(player), 0, Job::threads()};
}

} // namespace rr::app
