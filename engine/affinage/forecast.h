#pragma once

#include "engine/affinage/table.h"
#include "engine/core/move.h"
#include "engine/core/state.h"

namespace rr::affinage {

class Game;

/// Moves marks that stand on the board as an event moves the troops. `none` marks an empty cell.
template <class Mark>
void followTroops(std::array<Mark, kMaxCells>& marks, const Event& event, Mark none) {
    switch (event.type) {
    case EventType::ChiefMoved:
    case EventType::Advanced:
    case EventType::Rewound:
    case EventType::Swapped: return std::swap(marks[event.from], marks[event.to]);
    case EventType::Fell:
    case EventType::Vanished:
    case EventType::Returned: marks[event.from] = none; return;
    default: return;
    }
}

/// What becomes of one troop.
struct Fate {
    CardIndex card = kNoCard;
    Cell from = kNoCell;
    Cell via = kNoCell; ///< Where it stands as this part of the forecast begins.
    Cell to = kNoCell;  ///< kNoCell once it has left the board.
    bool returnsToHand = false;
    bool pushed = false;
    CellMask hitBy = 0;

    [[nodiscard]] bool falls() const { return to == kNoCell && !returnsToHand; }
    bool operator==(const Fate&) const = default;
};

/// What follows if the player ends their turn with no further card or chief move. Troops are
/// named by the cell on which they stand now. Nothing in it depends on a hidden card.
struct Forecast {
    /// Up to the end of the attack: only what holds whichever targets are chosen.
    std::vector<Fate> turn;
    std::vector<Fate> arrivals; ///< The tokens that appear before any such choice.
    Cell chooser = kNoCell;     ///< The next troop with a choice of targets.
    bool loses = false;
    bool wins = false; ///< Also if the enemy is left with no chief, on the board or off it.
    bool canPlaceChief = false; ///< With the next move.

    /// The player's next time flow, if the enemy leaves their troops alone.
    std::vector<Fate> time;
    int fatigue = 0;

    /// What the enemy's next turn does to the player's troops if they play no card, move no chief,
    /// and aim where it hurts most.
    std::vector<Fate> threats;
    CellMask lostToAge =
        0; ///< The player's troops that fall as their next turn begins, after that.
    /// What the player gains up to their next decision, as the enemy's aim goes.
    int leastCheese = 0;
    int mostCheese = 0;

    CellMask lastTurn = 0; ///< Troops of both sides that their next time flow ends.
    /// Chiefs that can fall before the player's next decision, even if the enemy plays no card.
    CellMask endangered = 0;

    bool operator==(const Forecast&) const = default;
};

/// The view's seat must be the actor, past the redraw. `move`, if any, is played first. The result
/// is the same for every `seed`, which deals the hidden cards.
Forecast forecastOf(const Game& game, const BasicView<Table>& view, std::optional<Move> move,
                    std::uint64_t seed);

/// The chiefs in that player's hand and deck. Deck lists are open, so both players can tell.
int chiefsInReserve(const Game& game, const BasicView<Table>& view, Seat owner);

/// Whether the view's seat, which must be the actor, has no chief on the board and no card to play
/// that could bring one. In doubt it says no.
bool isHopeless(const Game& game, const BasicView<Table>& view);

} // namespace rr::affinage
