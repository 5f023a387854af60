#pragma once

#include "engine/core/types.h"

namespace rr::affinage {

inline constexpr int kLines = 3;
inline constexpr int kPeriods = 5;
inline constexpr std::array<std::string_view, kLines> kLineNames{"A", "B", "C"};
/// Each side takes 16 cell numbers, the last unused, so that a 32-bit mask holds the whole board.
inline constexpr int kSideStride = 16;
using CellMask = std::uint32_t;

/// `line` is 0 for A, and `period` runs from 1 to 5.
constexpr Cell cellAt(Seat side, int line, int period) {
    return static_cast<Cell>(side * kSideStride + line * kPeriods + period - 1);
}
constexpr Seat sideOf(Cell cell) {
    return cell / kSideStride;
}
constexpr int lineOf(Cell cell) {
    return cell % kSideStride / kPeriods;
}
constexpr int periodOf(Cell cell) {
    return cell % kSideStride % kPeriods + 1;
}
constexpr CellMask maskOf(Cell cell) {
    return CellMask{1} << cell;
}
/// A lane's five cells are neighbouring bits, with period 1 the lowest.
inline constexpr CellMask kFirstLane = (1U << kPeriods) - 1;
constexpr CellMask sideMask(Seat side) {
    return ((CellMask{1} << (kLines * kPeriods)) - 1) << (side * kSideStride);
}
constexpr CellMask laneMask(Seat side, int line) {
    return kFirstLane << cellAt(side, line, 1);
}
/// The period's cells on both sides.
constexpr CellMask periodMask(int period) {
    constexpr CellMask kOneSide = 1U | 1U << kPeriods | 1U << (2 * kPeriods);
    return (kOneSide | kOneSide << kSideStride) << (period - 1);
}
/// Every cell of each lane that holds one of `cells`. The shifts gather a lane's bits on its first
/// cell, and the product spreads that bit over the lane, with no carry into the next.
constexpr CellMask wholeLanes(CellMask cells) {
    return ((cells | cells >> 1 | cells >> 2 | cells >> 3 | cells >> 4) & periodMask(1)) *
           kFirstLane;
}

enum Trait : std::uint8_t { Ageless = 1, AnyLine = 2, AnyTroop = 4, Splash = 8, Sweep = 16 };
/// In the order of the bits above.
inline constexpr std::array<std::string_view, 5> kTraitNames{"ageless", "any-line", "any-troop",
                                                             "splash", "sweep"};

/// Arithmetic saturates at these caps.
inline constexpr int kMaxFigure = 99;
inline constexpr int kMaxCount = 9999;

struct Troop {
    CardIndex card = kNoCard;
    std::uint8_t traits = 0;
    std::int16_t attack = 0;
    std::int16_t defence = 0;
    std::uint8_t doubled = 0;
    std::uint8_t blocked = 0;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    /// Whether a mine is at work when time flows, and what it then gives.
    [[nodiscard]] bool works() const { return !has(Ageless) && blocked == 0; }
    [[nodiscard]] int yield(int printed) const { return doubled > 0 ? 2 * printed : printed; }
    bool operator==(const Troop&) const = default;
};

struct Player {
    int cheese = 0;
    int chiefsPlaced = 0;
    int fatigue = 0;
    bool skipsTurn = false;

    bool operator==(const Player&) const = default;
};

enum class Phase : std::uint8_t { Play, Move, Attack };

/// Everything that both players see, but for the piles of cards.
struct Table {
    std::array<Troop, 2 * kSideStride> board; ///< An empty cell holds Troop{}.
    CellMask occupied = 0;
    CellMask chiefs = 0;
    CellMask moved = 0;  ///< Chiefs that have moved in this move phase.
    CellMask sealed = 0; ///< Every cell of each sealed lane.
    std::array<Player, 2> players;
    int turn = 1;
    Seat active = 0;
    Phase phase = Phase::Play;
    Cell attacker = kNoCell; ///< The troop that must choose, in the attack phase.
    std::optional<Result> result;

    [[nodiscard]] Seat actor() const { return active; }
    [[nodiscard]] bool holds(Cell cell) const { return (occupied & maskOf(cell)) != 0; }
    [[nodiscard]] bool hasChief(Seat side) const { return (chiefs & sideMask(side)) != 0; }

    void put(Cell cell, const Troop& troop, bool isChief) {
        board[cell] = troop;
        occupied |= maskOf(cell);
        chiefs |= CellMask{isChief} << cell;
    }
    Troop lift(Cell cell) {
        const Troop troop = board[cell];
        board[cell] = {};
        occupied &= ~maskOf(cell);
        chiefs &= ~maskOf(cell);
        return troop;
    }
    void shift(Cell from, Cell to) {
        const bool isChief = (chiefs & maskOf(from)) != 0;
        put(to, lift(from), isChief);
    }

    bool operator==(const Table&) const = default;
};

} // namespace rr::affinage
