#pragma once

#include "app/progress/outfit.h"
#include "engine/match/record.h"

#include <QCoreApplication>

namespace rr::app {

/// Who sits where. The screen has two sides, 0 on the left, which never swap during a match.
class Lineup {
    Q_DECLARE_TR_FUNCTIONS(Lineup)

public:
    Lineup() = default;
    explicit Lineup(std::array<Seating, 2> seats) : seats_(std::move(seats)) {}

    /// A name that the record gives the seat comes before the outfit's.
    void dress(Seat seat, Outfit outfit) { outfits_[seat] = std::move(outfit); }

    [[nodiscard]] bool isPerson(Seat seat) const {
        return seat != kNobody && seats_[seat].isPerson();
    }
    [[nodiscard]] bool sharesScreen() const { return isPerson(0) && isPerson(1); }
    /// Whether to say "you" of this seat, which with two people would be unclear.
    [[nodiscard]] bool isYou(Seat seat) const { return isPerson(seat) && !sharesScreen(); }

    [[nodiscard]] Seat seatOn(int side) const { return isYou(1) ? other(side) : side; }
    /// -1 for kNobody.
    [[nodiscard]] int sideOf(Seat seat) const { return seat == kNobody ? -1 : seatOn(seat); }
    /// The cell's number as if the left side were seat 0; -1 for kNoCell.
    [[nodiscard]] int spotOf(Cell cell) const;
    [[nodiscard]] Cell cellAt(int spot) const;

    [[nodiscard]] QString name(Seat seat) const;
    /// Empty unless the seat is held by one of the game's characters.
    [[nodiscard]] QString portrait(Seat seat) const;
    [[nodiscard]] QString gloves(Seat seat) const { return outfits_[seat].gloves; }

private:
    std::array<Seating, 2> seats_;
    std::array<Outfit, 2> outfits_;
};

} // namespace rr::app
