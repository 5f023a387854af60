#pragma once

#include "engine/match/match.h"

namespace rr::remote {

/// A move's notation as `viewer` may know it. With seenBy and PlayerView, this decides all that
/// leaves a referee before a match ends.
std::string moveSeenBy(std::string notation, Seat mover, Seat viewer);
bool isSameView(const PlayerView& one, const PlayerView& another);
/// Whether the seat has a single move, and the other player can tell. Only then may the move be
/// made at once, since any other haste would say something of the hand.
bool hasOpenlyForcedMove(const PlayerView& view);

/// Writes the views and events of one match as JSON, and reads them back. A view is written as a
/// position with no seed, whose `deck` and hidden cards are mixed in `unseen`.
class SeatCodec {
public:
    /// The decks go by seat. Throws InputError if one is not legal.
    SeatCodec(const CardSetPtr& set, const std::array<CardIds, 2>& decks);

    [[nodiscard]] static Json write(const PlayerView& view);
    [[nodiscard]] Json write(const std::vector<Event>& events) const;
    [[nodiscard]] Json write(const std::vector<Step>& steps) const;

    /// These trust nothing, and throw InputError. A view must be that of a decision or an ending.
    [[nodiscard]] PlayerView readView(const Json& json, Seat seat) const;
    [[nodiscard]] std::vector<Event> readEvents(const Json& list) const;
    [[nodiscard]] std::vector<Step> readSteps(const Json& list, Seat seat) const;

private:
    [[nodiscard]] Event readEvent(const Json& json) const;

    Match sample_; ///< Any match with these cards numbers them alike.
};

} // namespace rr::remote
