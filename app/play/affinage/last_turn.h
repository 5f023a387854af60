#pragma once

#include "engine/affinage/table.h"
#include "engine/core/event.h"

#include <vector>

namespace rr::app {

/// What a player did in their turn, as marks that stay with the troops until the other player acts.
class LastTurn {
public:
    /// Of several on one troop, the later in this list is kept.
    enum class Deed : std::uint8_t { None, Pushed, Moved, Hit, Targeted, Placed };
    struct Trace {
        Deed deed = Deed::None;
        CardIndex by = kNoCard; ///< The card that hit it, or was played on it.
    };
    struct Loss {
        CardIndex card = kNoCard;
        Cell from = kNoCell;
    };

    void track(const Event& event);

    /// Both are empty except from the start of the next turn to its first move.
    [[nodiscard]] Trace traceOn(Cell cell) const { return shown_ ? traces_[cell] : Trace{}; }
    [[nodiscard]] std::vector<Loss> losses() const {
        return shown_ ? losses_ : std::vector<Loss>();
    }

private:
    void note(const Event& event);
    void mark(Cell cell, Trace trace);

    std::array<Trace, kMaxCells> traces_{};
    std::vector<Loss> losses_;
    Seat author_ = kNobody;
    CardIndex played_ = kNoCard;
    bool shown_ = false;
};

} // namespace rr::app
