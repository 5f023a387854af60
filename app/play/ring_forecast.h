#pragma once

#include "engine/match/player_view.h"
#include "engine/ring/table.h"

namespace rr::app {

/// What one move does. Nothing in it depends on a hidden card.
struct RingForecast {
    ring::Table after;
    /// Once the punch that the move throws has been taken; `after` if it throws none.
    ring::Table landed;
    int damage = 0; ///< Of the punch that the move throws.
    int draws = 0;
    int cardsLost = 0; ///< From the hand of the player who moves, to a punch that lands.
    bool throwsPunch = false;
    bool stops = false;
    bool trades = false; ///< Both boxers are hit.
    bool endsCombat = false;
    bool leavesWinded = false;
    bool endsRound = false;
    Seat roundWinner = kNobody;

    bool operator==(const RingForecast&) const = default;
};

/// The move must be one of the view's options. The result is the same for every `seed`, which
/// deals the hidden cards.
RingForecast forecastRing(const PlayerView& view, const std::string& move, std::uint64_t seed = 0);

} // namespace rr::app
