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
    void track(const Event& event);

    /// Both are empty except from the start of the next turn to its first move.
    [[nodiscard]] Trace traceOn(Cell cell) const { return shown_.traces[cell]; }
    /// With those that the new turn's time flow has taken.
    [[nodiscard]] const std::vector<Event>& falls() const { return shown_.falls; }

private:
    struct Marks {
        std::array<Trace, kMaxCells> traces{};
        std::vector<Event> falls;
    };

    void note(const Event& event);
    void mark(Cell cell, Trace trace);

    Marks shown_;
    Marks growing_; ///< Those of the turn that is on.
    Seat active_ = kNobody;
    CardIndex played_ = kNoCard;
    bool opening_ = false; ///< No move has been made in this turn.
};

} // namespace rr::app
