#pragma once

#include "engine/match/player_view.h"
#include "engine/match/record.h"

namespace rr {

/// What happened in one move, or before the first.
struct MoveReport {
    std::vector<Event> events;              ///< With nothing hidden.
    std::array<std::vector<Step>, 2> steps; ///< As each seat saw them.
};

/// A match of either game, with its record. This is where the game's type is erased.
/// It knows every card, so whoever holds it hands out only views. A copy is independent.
class Match {
public:
    /// Sets up the record's start and plays none of its moves; record() keeps its other fields.
    /// Throws InputError for an illegal deck, a bad position, or another set than the record's.
    static Match start(const CardSetPtr& set, Record record, MoveReport* opening = nullptr);
    /// Starts, then plays every move. Throws InputError, also if the moves do not lead to the
    /// recorded result. To undo, replay a record with fewer moves and no result.
    static Match replay(const CardSetPtr& set, const Record& record);

    /// Throws InputError and changes nothing if the move is not legal. A match that is
    /// still going after kMoveLimit moves is a draw.
    void play(std::string_view move, MoveReport* report = nullptr);
    void play(Move move, MoveReport* report = nullptr);
    /// Does nothing if the match is over.
    void concede(Seat loser);
    void markAssisted() { record_.assisted = true; }

    [[nodiscard]] const CardSetPtr& cardSet() const;
    [[nodiscard]] const Record& record() const { return record_; }
    /// Who decides next; kNobody once the match is over.
    [[nodiscard]] Seat actor() const;
    [[nodiscard]] const std::optional<Result>& result() const { return record_.result; }
    [[nodiscard]] std::vector<std::string> moves() const;
    [[nodiscard]] PlayerView view(Seat seat) const;
    /// The whole position, in the protocol's form.
    [[nodiscard]] Json position() const;
    /// The event in the protocol's form.
    [[nodiscard]] Json describe(const Event& event) const;

    /// The typed state, for the engine alone: see games.h.
    struct Typed;
    Match(std::shared_ptr<const Typed> typed, Record record);

private:
    /// `pick` gives a legal move from the game and its state, or throws.
    template <class Pick>
    void playPicked(const Pick& pick, MoveReport* report);

    std::shared_ptr<const Typed> typed_;
    Record record_;
};

} // namespace rr
