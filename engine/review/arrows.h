#pragma once

#include "engine/match/player_view.h"

// What the coach draws on the table.
namespace rr::review {

/// A thing on the table. Kinds are stored by number, so new ones go last.
struct Spot {
    enum class Kind : std::uint8_t {
        Cell,
        Lane,
        Card, ///< In the seat's hand.
        Pit,
        Button,
        Bucket,
        Life,
        Energy,
        Cheese,
    };

    Kind kind = Kind::Button;
    Seat seat = 0;
    Cell cell = kNoCell;
    std::string cardId{};

    bool operator==(const Spot&) const = default;
};

/// One whose ends are the same spot is a ring round it.
struct Arrow {
    enum class Tone : std::uint8_t { Move, Gain, Danger };

    Spot from;
    Spot to;
    Tone tone = Tone::Move;

    bool operator==(const Arrow&) const = default;
};

inline Spot cellSpot(Cell cell) {
    return {.kind = Spot::Kind::Cell, .cell = cell};
}

inline Spot cardSpot(const PlayerView& view, CardIndex card) {
    return {.kind = Spot::Kind::Card, .seat = view.seat(), .cardId = view.card(card).id};
}

inline Arrow ringRound(const Spot& spot, Arrow::Tone tone) {
    return {spot, spot, tone};
}

/// What the player clicks to make the move, in order.
std::vector<Spot> spotsOf(const PlayerView& view, const Option& option);
Arrow arrowOf(const PlayerView& view, const Option& option);

} // namespace rr::review
