#pragma once

#include "engine/core/event.h"
#include "engine/core/move.h"
#include "engine/core/piles.h"
#include "engine/core/powers.h"
#include "engine/match/card_set.h"

namespace rr {

class Match;

/// A legal move, with its notation in records and lessons.
struct Option {
    Move move;
    std::string notation;
    bool onLane = false; ///< The move's cell stands for its whole lane.
};

/// What one player knows of a match at one moment: all that an AI, a hint or a table may get.
/// Immutable and cheap to copy, so it can go to another thread.
class PlayerView {
public:
    [[nodiscard]] const CardSetPtr& cardSet() const;
    [[nodiscard]] const CardInfo& card(CardIndex card) const;

    [[nodiscard]] Seat seat() const;
    /// Who decides next; kNobody once the match is over.
    [[nodiscard]] Seat actor() const;
    /// Whose turn it is.
    [[nodiscard]] Seat active() const;
    [[nodiscard]] std::optional<Result> result() const;
    [[nodiscard]] const SeenPiles& piles(Seat owner) const;
    [[nodiscard]] const Powers& powers(Seat owner) const;
    /// The game's own part, affinage::Table or ring::Table; it must be this match's game.
    template <class Table>
    [[nodiscard]] const Table& table() const;

    /// Empty unless this player decides next. Not for the view of a Step, which may fall between
    /// two decisions; nor are the four functions below.
    [[nodiscard]] std::vector<Option> options() const;
    /// The option with that notation. Throws InputError, with the reason.
    [[nodiscard]] Move moveNamed(std::string_view notation) const;
    /// Why the card cannot be played now, or not on that cell (any cell of a lane will do).
    [[nodiscard]] std::optional<Refusal> whyNot(CardIndex card, Cell target = kNoCell) const;
    /// A made-up match that fits this view, the unseen cards being dealt at random. Playing on it
    /// forecasts with the real rules and only what this player knows.
    [[nodiscard]] Match imagine(std::uint64_t seed) const;
    /// What this player would pay for the card now.
    [[nodiscard]] int cost(CardIndex card) const;

    /// The typed view, for the engine alone: see games.h.
    struct Typed;
    explicit PlayerView(std::shared_ptr<const Typed> typed) : typed_(std::move(typed)) {}
    [[nodiscard]] const Typed& typed() const { return *typed_; }

private:
    std::shared_ptr<const Typed> typed_;
};

/// An event and the view just after it, both as one player may know them. A table animates a
/// move by showing its steps in order, and so needs no rule of its own.
struct Step {
    Event event;
    PlayerView view;
};

} // namespace rr
