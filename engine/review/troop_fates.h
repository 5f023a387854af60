#pragma once

#include "engine/affinage/game.h"

#include <map>
#include <span>

// Follows each troop of Affinage through the events of a line of play.
namespace rr::review {

/// The same in every line from one position: a troop's first cell, or else its card and which
/// copy of it to arrive it is.
using TroopId = int;
inline constexpr TroopId kNoTroop = -1;

/// What aged a troop, other than its own time.
struct Blow {
    Cause cause = Cause::None; ///< Of the jump that set it off; never a push.
    Seat by = kNobody;
    TroopId agent = kNoTroop;  ///< The troop that hit, if one did…
    CardIndex card = kNoCard;  ///< …or else the card that acted.
    TroopId pusher = kNoTroop; ///< The troop that landed on it, if it was pushed.
    bool joined = false;
    int periods = 0;
    bool byAbility = false;
};

struct TroopFate {
    CardIndex card = kNoCard;
    Seat side = 0;
    Cell first = kNoCell; ///< Where it stood at the start, or arrived.
    Cell home = kNoCell;  ///< The same, or where the mover's line moved it.
    Cell cell = kNoCell;  ///< Where it is now; none once it has left the board.
    bool arrived = false;
    bool isToken = false;
    bool isSeen = true; ///< False if it came from a card that the mover cannot see.
    int paid = 0;
    Cause fellBy = Cause::None;
    std::vector<Blow> blows{};
    CardIndex changedBy = kNoCard;   ///< The last card that changed it or made it younger.
    std::optional<EventType> gift{}; ///< The first thing that its abilities did.
    TroopId target = kNoTroop;       ///< The first troop that it hit…
    int dealt = 0;                   ///< …and the periods of all its hits.

    [[nodiscard]] bool fell() const { return fellBy != Cause::None; }
    /// Past the last period once it has fallen, and 0 back in hand.
    [[nodiscard]] int age() const {
        return fell() ? affinage::kPeriods + 1 : cell == kNoCell ? 0 : affinage::periodOf(cell);
    }
};
using TroopFates = std::map<TroopId, TroopFate>;

/// The first `ownEvents` of `events` come from the mover's own line.
TroopFates fatesOf(const affinage::Table& start, std::span<const Event> events,
                   std::size_t ownEvents);

} // namespace rr::review
