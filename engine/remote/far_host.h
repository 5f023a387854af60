#pragma once

#include "engine/match/table_host.h"
#include "engine/remote/news.h"

#include <functional>

namespace rr::remote {

/// Stands in at a table for a referee elsewhere. It shows the player's own move at once, as far as
/// no hidden card bears on it, and the rest when the referee has answered.
class FarHost final : public TableHost {
public:
    struct Wire {
        std::function<void(int at, const std::string& notation)> move;
        std::function<void()> concede;
    };

    FarHost(const Arrived& arrived, Wire wire);

    /// Each is true if the table must jump, because what it has shown does not lead on to this.
    [[nodiscard]] bool follow(const Arrived& arrived);
    [[nodiscard]] bool follow(const Moved& moved);

    [[nodiscard]] const Record& record() const override { return shown_.record; }
    [[nodiscard]] Seat actor() const override { return shown_.view.actor(); }
    [[nodiscard]] PlayerView view(Seat /*seat*/) const override { return shown_.view; }
    [[nodiscard]] PlayerView firstView(Seat /*seat*/) const override { return shown_.start; }
    [[nodiscard]] std::vector<Event> eventsSeenBy(Seat /*viewer*/) const override {
        return shown_.events;
    }
    [[nodiscard]] std::optional<Move> forcedMove() const override;
    [[nodiscard]] bool isMidMove() const override {
        return !unshown_.empty() || (!guesses_.empty() && !guesses_.back().after);
    }

    bool advance() override;
    void play(Seat seat, Move move) override;
    void concede(Seat /*loser*/) override { wire_.concede(); }

private:
    /// One of the player's moves that the referee has not confirmed.
    struct Guess {
        std::string notation;
        std::vector<Step> steps;         ///< Those that were shown.
        std::optional<PlayerView> after; ///< If they are the whole move.

        [[nodiscard]] bool isBorneOutBy(const Moved& moved) const;
    };

    static Guess guess(const PlayerView& view, const Option& option);
    [[nodiscard]] Seat seat() const { return known_.view.seat(); }
    void sendOldestGuess();
    bool showKnown();

    Wire wire_;
    Position known_; ///< As the referee has it.
    Position shown_;
    std::deque<Guess> guesses_;
    std::deque<Moved> unshown_;
    bool hasShownMove_ = false; ///< The record has the move of the first of unshown_ already.
};

} // namespace rr::remote
