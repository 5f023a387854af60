#pragma once

#include "engine/match/match.h"
#include "engine/match/seats.h"

namespace rr {

using SeatHolders = std::array<std::unique_ptr<SeatHolder>, 2>;

/// Holds a match, with its past and, after an undo, its future. It checks and records the moves
/// that the seats offer, and gives each seat its own steps and views.
class MatchHost {
public:
    /// Plays the record's moves or, if it has none, shows the seats the deal. Throws InputError.
    MatchHost(const CardSetPtr& set, const Record& record, SeatHolders holders);

    /// Null if the seat is held by another kind, or is kNobody.
    template <class Kind = SeatHolder>
    [[nodiscard]] Kind* holder(Seat seat) const {
        return seat == kNobody ? nullptr : dynamic_cast<Kind*>(holders_[seat].get());
    }
    /// For saving. It holds the seed, so it is not for a seat.
    [[nodiscard]] const Record& record() const { return match_.record(); }
    [[nodiscard]] Seat actor() const { return match_.actor(); }
    [[nodiscard]] const std::optional<Result>& result() const { return match_.result(); }
    [[nodiscard]] PlayerView view(Seat seat) const { return match_.view(seat); }
    /// Before any move.
    [[nodiscard]] PlayerView firstView(Seat seat) const { return start_.view(seat); }
    /// All that has happened, the deal included.
    [[nodiscard]] std::vector<Event> eventsSeenBy(Seat viewer) const;
    /// The actor's single move, where making it unasked tells nobody anything: the computer does
    /// not watch the clock, but a person would notice.
    [[nodiscard]] std::optional<Move> forcedMove() const;

    /// Plays the actor's move, if they have decided on one.
    bool advance();
    /// Drops the future. Throws InputError and changes nothing if the move is not legal, or not
    /// that seat's to make.
    void play(Seat seat, Move move);
    void concede(Seat loser);
    void markAssisted() { match_.markAssisted(); }

    /// Both go to the nearest point at which a person has a real choice. Going back past a card
    /// that was new to a person, or past the result, marks the match as assisted.
    [[nodiscard]] bool canUndo() const { return lastChoice().has_value(); }
    [[nodiscard]] bool canRedo() const { return played_ < entries_.size(); }
    [[nodiscard]] bool wouldUndoAssist() const;
    void undo();
    void redo();

private:
    struct Entry {
        std::string move;
        bool wasPersonsChoice = false;
        bool showedCard = false; ///< To a person who had not seen it.
        std::vector<Event> events{};
    };

    /// `move` is a Move or its notation.
    MoveReport enter(const auto& move);
    void tellSeats(const MoveReport& report = {});
    [[nodiscard]] bool isPerson(Seat seat) const { return holder<PersonSeat>(seat) != nullptr; }
    [[nodiscard]] std::optional<std::size_t> lastChoice() const;

    SeatHolders holders_;
    MoveReport deal_;
    Match start_;
    Match match_;
    std::vector<Entry> entries_;
    std::size_t played_ = 0; ///< The entries past this are the future.
};

} // namespace rr
