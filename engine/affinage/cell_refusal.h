#pragma once

#include "engine/affinage/table.h"

namespace rr::affinage {

/// Why a cell is no target for the attacker, or no start or end of a chief's move.
enum class CellRefusal : std::uint8_t {
    Sealed,
    OtherLine,
    Guarded,
    Occupied,
    OutOfReach,
    TooEarly,
    AlreadyMoved,
};

/// For a cell that no legal move names. `chief` is the one about to move, or kNoCell. Empty where
/// the cell has nothing to do with the decision.
std::optional<CellRefusal> whyNotCell(const Table& table, Cell chief, Cell cell);

} // namespace rr::affinage
