#include "engine/affinage/cell_refusal.h"

#include "engine/affinage/game.h"

namespace rr::affinage {

std::optional<CellRefusal> whyNotCell(const Table& table, Cell chief, Cell cell) {
    const bool own = sideOf(cell) == table.active;
    if (table.phase == Phase::Attack) {
        if (own || !table.holds(cell))
            return std::nullopt;
        // The trait that would bring it within reach names the rule that stands in the way.
        const auto reachedWith = [&](int traits) {
            Table changed = table;
            changed.board[table.attacker].traits |= traits;
            return (choicesOf(changed, table.attacker).targets & maskOf(cell)) != 0;
        };
        if (reachedWith(AnyTroop))
            return CellRefusal::Guarded;
        return reachedWith(AnyTroop | AnyLine) ? CellRefusal::OtherLine : CellRefusal::Sealed;
    }
    if (chief != kNoCell)
        return table.holds(cell) ? CellRefusal::Occupied : CellRefusal::OutOfReach;
    if (own && (table.chiefs & maskOf(cell)) != 0)
        return table.phase == Phase::Play ? CellRefusal::TooEarly : CellRefusal::AlreadyMoved;
    return std::nullopt;
}

} // namespace rr::affinage
