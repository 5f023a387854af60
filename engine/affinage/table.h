#pragma once

#include "engine/core/card_bag.h"
#include "engine/core/powers.h"

#include <utility>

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

/// Both lanes of each line that holds one of `cells`.
constexpr CellMask wholeLines(CellMask cells) {
    return wholeLanes(cells | std::rotl(cells, kSideStride));
}
/// The first of one side's `cells` in attack order: the oldest on the first line that has any.
constexpr Cell firstInOrder(CellMask cells) {
    return static_cast<Cell>(std::bit_width(cells & wholeLanes(cells & (~cells + 1))) - 1);
}
/// The cells of that side that come after `cell` in attack order.
constexpr CellMask laterInOrder(Cell cell) {
    const CellMask lane = wholeLanes(maskOf(cell));
    const CellMask below = maskOf(cell) - 1;
    return sideMask(sideOf(cell)) & ((lane & below) | ~(lane | below));
}

enum Trait : std::uint8_t {
    Ageless = 1,
    AnyLine = 2,
    AnyTroop = 4,
    Splash = 8,
    Sweep = 16,
    FixedAim = 32,
};
/// In the order of the bits above.
inline constexpr std::array<std::string_view, 6> kTraitNames{"ageless", "any-line", "any-troop",
                                                             "splash",  "sweep",    "fixed-aim"};

/// Arithmetic saturates at these caps.
inline constexpr int kMaxFigure = 99;
inline constexpr int kMaxCount = 9999;

constexpr void addCapped(int& count, int amount) {
    count = std::min(count + amount, kMaxCount);
}

struct Figures {
    int attack = 0;
    int defence = 0;

    bool operator==(const Figures&) const = default;
};

struct Troop {
    CardIndex card = kNoCard;
    std::uint8_t traits = 0;
    std::int8_t attack = 0; ///< With auras, as is the defence.
    std::int8_t defence = 0;
    std::uint8_t doubled = 0;
    std::uint8_t blocked = 0;
    std::int8_t auraAttack = 0; ///< The part of each figure that auras give.
    std::int8_t auraDefence = 0;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    /// The traits that it cannot gain.
    [[nodiscard]] int barredTraits() const {
        return has(FixedAim) ? AnyLine | AnyTroop | Sweep : 0;
    }
    /// Whether a mine is at work when time flows, and what it then gives.
    [[nodiscard]] bool works() const { return !has(Ageless) && blocked == 0; }
    [[nodiscard]] int yield(int printed) const { return doubled > 0 ? 2 * printed : printed; }

    /// Without auras.
    [[nodiscard]] Figures ownFigures() const {
        return {attack - auraAttack, defence - auraDefence};
    }
    void setFigures(Figures own, Figures aura) {
        const auto set = [](std::int8_t& total, std::int8_t& part, int base, int bonus, int least) {
            base = std::clamp(base, least, kMaxFigure);
            bonus = std::clamp(bonus, -kMaxFigure, kMaxFigure);
            total = static_cast<std::int8_t>(std::clamp(base + bonus, least, kMaxFigure));
            part = static_cast<std::int8_t>(total - base);
        };
        set(attack, auraAttack, own.attack, aura.attack, 0);
        set(defence, auraDefence, own.defence, aura.defence, -kMaxFigure);
    }

    bool operator==(const Troop&) const = default;
};

struct Player {
    int cheese = 0;
    int chiefsPlaced = 0;
    int fatigue = 0;
    bool skipsTurn = false;

    bool operator==(const Player&) const = default;
};

enum class Phase : std::uint8_t { Play, Move, Attack, Redraw };

/// The variants that decide who can be reached. The table holds them, so that it alone can tell.
struct Reach {
    bool chiefsGuard = false; ///< A chief is guarded unless it is quite alone in its lane.
    bool sealCoversLine = false;

    bool operator==(const Reach&) const = default;
};

/// Everything that both players see, but for the piles of cards.
struct Table {
    std::array<Troop, 2 * kSideStride> board; ///< An empty cell holds Troop{}.
    CellMask occupied = 0;
    CellMask chiefs = 0;
    CellMask moved = 0;   ///< Chiefs that have moved in this move phase.
    CellMask sealed = 0;  ///< Every cell of each sealed lane.
    CellMask waiting = 0; ///< Troops that are yet to have their go in this attack phase.
    CellMask used = 0;    ///< Troops whose once-a-turn ability has acted in this turn.
    std::array<Player, 2> players;
    std::array<Powers, 2> powers;
    Reach reach;
    /// With no fatigue and both decks empty: turns since a card was last played or a troop fell.
    std::uint8_t quietTurns = 0;
    int turn = 1;
    Seat active = 0;
    Phase phase = Phase::Play;
    Cell attacker = kNoCell; ///< The troop that must choose, in the attack phase.
    std::optional<Result> result;

    [[nodiscard]] Seat actor() const { return active; }
    [[nodiscard]] bool holds(Cell cell) const { return (occupied & maskOf(cell)) != 0; }
    [[nodiscard]] bool hasChief(Seat side) const { return (chiefs & sideMask(side)) != 0; }
    /// The cells that nothing of the other side's can reach.
    [[nodiscard]] CellMask sheltered() const {
        return reach.sealCoversLine ? sealed | std::rotl(sealed, kSideStride) : sealed;
    }
    [[nodiscard]] CellMask guardedChiefs() const {
        if (!reach.chiefsGuard) [[likely]]
            return chiefs & wholeLanes(occupied & ~chiefs);
        CellMask guarded = 0;
        forEachBit(chiefs, [&](int cell) {
            guarded |= CellMask{(occupied & wholeLanes(maskOf(cell))) != maskOf(cell)} << cell;
        });
        return guarded;
    }

    void put(Cell cell, const Troop& troop, bool isChief) {
        board[cell] = troop;
        occupied |= maskOf(cell);
        chiefs |= CellMask{isChief} << cell;
    }
    Troop lift(Cell cell) {
        for (CellMask* troops : {&occupied, &chiefs, &waiting, &used})
            *troops &= ~maskOf(cell);
        return std::exchange(board[cell], {});
    }
    /// Either cell may be empty.
    void swap(Cell first, Cell second) {
        std::swap(board[first], board[second]);
        for (CellMask* troops : {&occupied, &chiefs, &waiting, &used})
            *troops ^=
                ((*troops >> first ^ *troops >> second) & 1) * (maskOf(first) | maskOf(second));
    }
    /// To a free cell.
    void shift(Cell from, Cell to) {
        if (((waiting | used) & maskOf(from)) != 0) [[unlikely]]
            return swap(from, to);
        const CellMask both = maskOf(from) | maskOf(to);
        board[to] = std::exchange(board[from], {});
        occupied ^= both;
        chiefs ^= (chiefs >> from & 1) * both;
    }

    bool operator==(const Table&) const = default;
};

/// Those of `cells` whose troop passes the test.
template <class Test>
CellMask troopsWhere(const Table& table, CellMask cells, Test&& test) {
    CellMask passed = 0;
    forEachBit(cells & table.occupied,
               [&](int cell) { passed |= CellMask{test(table.board[cell])} << cell; });
    return passed;
}

} // namespace rr::affinage
