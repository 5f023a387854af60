#pragma once

#include "engine/affinage/game.h"

// Which troops an ability is about, and whether its conditions hold. Nothing here changes a state.
namespace rr::affinage {

enum class Whereabouts : std::uint8_t { Board, Pit, Elsewhere };

/// A troop that is followed as it moves, or a bare cell. One that has left keeps its last cell.
/// No member has a default, so that a list of marks costs nothing to create.
struct Mark {
    Cell cell;
    CardIndex card;
    Whereabouts where;
    std::uint8_t fall; ///< Tells apart the troops that went to the pit in one move.

    [[nodiscard]] bool onBoard() const { return where == Whereabouts::Board; }
};

constexpr Mark markCell(Cell cell) {
    return {cell, kNoCard, Whereabouts::Elsewhere, 0};
}
inline Mark markTroop(const Table& table, Cell cell) {
    return {cell, table.board[cell].card, Whereabouts::Board, 0};
}

/// Where effects come from.
struct Origin {
    Seat seat;
    CardIndex card;
    Mark self;  ///< No cell, unless the card is a troop.
    Mark other; ///< What was chosen, the troop that a trigger is about, or the attacker.

    /// The cell from which "its line" is found.
    [[nodiscard]] Cell place() const { return self.cell != kNoCell ? self.cell : other.cell; }
};

/// `about` is the troop that a condition calls "it".
bool conditionsHold(const Game& game, const Game::State& state, const Ability& ability,
                    const Origin& origin, const Mark& about);

/// The troops or the cell that an effect reaches, as the board stands.
CellMask cellsReached(const Game& game, const Table& table, const Effect& effect,
                      const Origin& origin);

/// Oldest first, then the active player's first, then line by line.
template <class Visit>
void forEachOldestFirst(CellMask cells, Seat active, Visit&& visit) {
    for (int period = kPeriods; cells != 0; cells &= ~periodMask(period--)) {
        forEachBit(cells & periodMask(period) & sideMask(active), visit);
        forEachBit(cells & periodMask(period) & sideMask(other(active)), visit);
    }
}

} // namespace rr::affinage
