#pragma once

#include "engine/match/record.h"
#include "engine/match/seats.h"

namespace rr {

using SeatHolders = std::array<std::unique_ptr<SeatHolder>, 2>;

/// What a table asks of whoever holds its match: a MatchHost here, or a referee on another
/// computer. The latter has one seat's views only, and gives those whichever seat is named.
class TableHost {
public:
    virtual ~TableHost() = default;

    /// Null if the seat is held by another kind, or is kNobody.
    template <class Kind = SeatHolder>
    [[nodiscard]] Kind* holder(Seat seat) const {
        return seat == kNobody ? nullptr : dynamic_cast<Kind*>(holders_[seat].get());
    }
    /// It may hold the seed, so it is not for a seat. A far referee's has none until the end.
    [[nodiscard]] virtual const Record& record() const = 0;
    [[nodiscard]] virtual Seat actor() const = 0;
    [[nodiscard]] const std::optional<Result>& result() const { return record().result; }
    [[nodiscard]] virtual PlayerView view(Seat seat) const = 0;
    /// Before any move.
    [[nodiscard]] virtual PlayerView firstView(Seat seat) const = 0;
    /// All that has happened, the deal included.
    [[nodiscard]] virtual std::vector<Event> eventsSeenBy(Seat viewer) const = 0;
    /// The actor's single move, where making it unasked tells nobody anything: the computer does
    /// not watch the clock, but a person would notice.
    [[nodiscard]] virtual std::optional<Move> forcedMove() const = 0;
    /// The latest steps stop short of a decision, and the rest has yet to arrive.
    [[nodiscard]] virtual bool isMidMove() const { return false; }

    /// Plays the actor's move, if they have decided on one.
    virtual bool advance() = 0;
    /// Throws InputError and changes nothing if the move is not legal, or not that seat's to make.
    virtual void play(Seat seat, Move move) = 0;
    virtual void concede(Seat loser) = 0;

protected:
    explicit TableHost(SeatHolders holders) : holders_(std::move(holders)) {}
    TableHost(TableHost&&) = default;
    TableHost& operator=(TableHost&&) = default;

private:
    SeatHolders holders_;
};

} // namespace rr
