#pragma once

#include "engine/match/match.h"
#include "engine/match/table_host.h"

namespace rr {

/// Holds a match, with its past and, after an undo, its future. It checks and records the moves
/// that the seats offer, and gives each seat its own steps and views.
class MatchHost final : public TableHost {
public:
    /// Plays the record's moves or, if it has none, shows the seats the deal. Throws InputError.
    MatchHost(const CardSetPtr& set, const Record& record, SeatHolders holders);

    [[nodiscard]] const Record& record() const override { return match_.record(); }
    [[nodiscard]] Seat actor() const override { return match_.actor(); }
    [[nodiscard]] PlayerView view(Seat seat) const override { return match_.view(seat); }
    [[nodiscard]] PlayerView firstView(Seat seat) const override { return start_.view(seat); }
    [[nodiscard]] std::vector<Event> eventsSeenBy(Seat viewer) const override;
    [[nodiscard]] std::optional<Move> forcedMove() const override;

    bool advance() override;
    /// Drops the future.
    void play(Seat seat, Move move) override;
    void concede(Seat loser) override;
    void markAssisted() { match_.markAssisted(); }

    /// Both go to the nearest point at which a person has a real choice. Going back past a card
    /// that was new to a person, or past the result, marks the match as assisted.
    [[nodiscard]] bool canUndo() const { return lastChoice().has_value(); }
    [[nodiscard]] bool canRedo() const { return played_ < entries_.size(); }
    [[nodiscard]] bool wouldUndoAssist() const;
    void undo();
    void redo();
    /// As undo, to the point at which so many moves had been made.
    void undoTo(std::size_t moves);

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
    [[nodiscard]] bool wouldAssist(std::size_t target) const;

    MoveReport deal_;
    Match start_;
    Match match_;
    std::vector<Entry> entries_;
    std::size_t played_ = 0; ///< The entries past this are the future.
};

} // namespace rr
