#pragma once

#include "engine/match/player_view.h"

#include <deque>

namespace rr {

/// Whoever plays from one seat of a MatchHost. It is told only what that seat may know.
class SeatHolder {
public:
    virtual ~SeatHolder() = default;

    /// The steps of the deal or of a move, whoever made it; none after an undo or the like.
    virtual void receive(const std::vector<Step>& steps) { steps_ = steps; }
    /// The seat is to decide. Who needs time may start now, though the move is taken later.
    virtual void prepare(const PlayerView& /*view*/) {}
    /// Empty until the move is decided.
    virtual std::optional<Move> takeMove(const PlayerView& view) = 0;

    [[nodiscard]] const std::vector<Step>& latestSteps() const { return steps_; }

private:
    std::vector<Step> steps_;
};

/// A person, who chooses at a table.
class PersonSeat : public SeatHolder {
public:
    /// For a lesson: only the moves with these notations are offered. Without a list, all are.
    void limitTo(std::optional<std::vector<std::string>> moves) { allowed_ = std::move(moves); }
    [[nodiscard]] std::vector<Option> options(const PlayerView& view) const;
    void choose(Move move) { chosen_ = move; }
    std::optional<Move> takeMove(const PlayerView& view) override;

private:
    std::optional<std::vector<std::string>> allowed_;
    std::optional<Move> chosen_;
};

/// Makes the moves of a lesson or a record, and waits when it has none left.
class ScriptSeat : public SeatHolder {
public:
    void follow(const std::vector<std::string>& moves) {
        moves_.assign(moves.begin(), moves.end());
    }
    /// Throws InputError if the next move is not legal.
    std::optional<Move> takeMove(const PlayerView& view) override;

private:
    std::deque<std::string> moves_;
};

} // namespace rr
