#pragma once

#include "engine/affinage/forecast.h"
#include "engine/match/player_view.h"
#include "engine/ring/cards.h"
#include "engine/ring/forecast.h"

// What a player can tell from their view, worked out by the real rules on an imagined position.
namespace rr {

/// See each game's forecastOf.
affinage::Forecast forecastAffinage(const PlayerView& view, std::optional<Move> move = {},
                                    std::uint64_t seed = 0);
ring::Forecast forecastRing(const PlayerView& view, Move move, std::uint64_t seed = 0);

/// Ring only: the match's house numbers and variants. They last as long as the argument.
const ring::House& ringHouseOf(const PlayerView& view);
const ring::House& ringHouseOf(const CardSet& set);

/// Affinage only: see affinage::chiefsInReserve and affinage::isHopeless.
int chiefsInReserve(const PlayerView& view, Seat owner);
bool isHopeless(const PlayerView& view);

/// Whether the onlooker can tell that the other player has but one move, whatever they hold.
bool isOpenlyForced(const PlayerView& onlooker);

/// The cards that the owner's next draw may be, each copy as likely.
CardBag possibleDraws(const PlayerView& view, Seat owner);

} // namespace rr
