#pragma once

#include "engine/core/move.h"
#include "engine/core/state.h"
#include "engine/ring/table.h"

#include <vector>

namespace rr::ring {

class Game;

/// What one move does. Nothing in it depends on a hidden card.
struct Forecast {
    Table after;
    /// Once the punch that the move throws has been taken; `after` if it throws none.
    Table landed;
    int damage = 0; ///< Of the punch that the move throws.
    int draws = 0;
    int cardsLost = 0; ///< From the hand of the player who moves, at random.
    int foesCardsLost = 0;
    int cardsSeen = 0; ///< Of the other hand.
    int drawsIfItLands = 0;
    /// The mover's own powers that act, their punch being taken.
    std::vector<CardIndex> powers;
    bool throwsPunch = false;
    bool stops = false;
    bool softens = false;
    bool trades = false; ///< Both boxers are hit.
    bool endsCombat = false;
    bool givesUpAPunch = false; ///< One in hand, by ending the combat.
    bool leavesWinded = false;
    bool endsRound = false;
    Seat roundWinner = kNobody;

    bool operator==(const Forecast&) const = default;
};

/// The move must be legal for the view's seat. The result is the same for every `seed`, which
/// deals the hidden cards.
Forecast forecastOf(const Game& game, const BasicView<Table>& view, Move move, std::uint64_t seed);

} // namespace rr::ring
