#pragma once

#include "engine/core/game.h"

#include <memory>
#include <vector>

namespace rr {

/// A move of the other player's, with what the viewer knew just before it.
template <Game G>
struct SeenMove {
    ViewOf<G> before;
    Move move;
};

/// The other player's latest moves, oldest first. Copies share them.
template <Game G>
using Trail = std::vector<std::shared_ptr<const SeenMove<G>>>;

/// About two rounds of Ring. Few cards stay in a hand for longer.
inline constexpr std::size_t kTrailLength = 20;

/// Adds a move that is about to be made to the other seat's trail. The redraw is secret.
template <Game G>
void extendTrails(std::array<Trail<G>, 2>& trails, const G& game, const typename G::State& state,
                  Move move) {
    if (!G::kPlayRevealsHand || move.verb == Verb::Redraw || move.verb == Verb::Keep)
        return;
    const Seat viewer = other(state.table.actor());
    Trail<G>& trail = trails[viewer];
    if (trail.size() == kTrailLength)
        trail.erase(trail.begin());
    trail.push_back(
        std::make_shared<const SeenMove<G>>(SeenMove<G>{viewOf(game, state, viewer), move}));
}

} // namespace rr
