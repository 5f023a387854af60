#pragma once

#include "engine/core/problem.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace rr {

enum class GameId : std::uint8_t { Affinage, Ring };
inline constexpr std::array kGames{GameId::Affinage, GameId::Ring};

/// 0 is the first player and 1 the second.
using Seat = int;
inline constexpr Seat kNobody = -1;
constexpr Seat other(Seat seat) {
    return seat ^ 1;
}

/// A card's place among the different cards of one match, in order of permanent number.
using CardIndex = std::uint8_t;
inline constexpr CardIndex kNoCard = 255;
/// Every index but kNoCard. Two decks of the largest size, with no card in common, need 249
/// before leaders and tokens. A match that needs more is refused.
inline constexpr int kMaxCardKinds = kNoCard;

/// A place on a game's board, whichever side looks at it.
using Cell = std::uint8_t;
inline constexpr Cell kNoCell = 255;
inline constexpr int kMaxCells = 32;

enum class Ending : std::uint8_t { NoChief, Knockout, Points, Concede, Limit };

/// A match that reaches this many moves is a draw by Limit. Only changed cards can get there.
/// So is one that has stalled, under rules with no fatigue.
inline constexpr int kMoveLimit = 5000;

/// Version 2 has abilities and powers. A match is played under the least version that its cards
/// need, unless its record says more. A fix that changes how a match would go adds a version.
inline constexpr int kFirstRules = 1;
inline constexpr int kRulesWithAbilities = 2;
inline constexpr int kRulesVersion = kRulesWithAbilities;

struct Result {
    Seat winner = kNobody;
    Ending by = Ending::Points;
    bool operator==(const Result&) const = default;
};

/// "affinage" or "ring".
std::string_view nameOf(GameId game);
/// "no-chief", "knockout", "points", "concede" or "limit".
std::string_view nameOf(Ending ending);
/// Throws InputError for an unknown name.
GameId gameNamed(std::string_view name);
Ending endingNamed(std::string_view name);

} // namespace rr
