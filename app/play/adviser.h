#pragma once

#include "app/base/model.h"
#include "engine/ai/player.h"
#include "engine/match/seats.h"

#include <QThreadPool>
#include <QTimer>

namespace rr::app {

/// Asks a computer player for a move, off the UI thread.
class Adviser : public Model {
    Q_OBJECT

public:
    explicit Adviser(QObject* parent = nullptr);
    ~Adviser() override;

    /// How long the player takes over a decision, having made `earlier` ones in this turn. It is
    /// the same for an easy choice as for a hard one, so that the wait tells nothing of the hand.
    /// Empty for a yardstick or a set budget, which take the time that they take.
    static std::optional<int> millisFor(const ai::Player& player, int earlier);

    /// Replaces any question in progress. `advised` follows after millisFor.
    void ask(const PlayerView& view, ai::Player player, int earlier = 0);
    /// Returns at once, and no answer to an earlier question will come.
    void cancel();
    [[nodiscard]] bool isThinking() const { return thinking_; }
    /// From `advised` until the next question or cancel.
    [[nodiscard]] std::optional<ai::Advice> advice() const {
        return thinking_ ? std::nullopt : advice_;
    }
    /// The view that the advice is for.
    [[nodiscard]] const PlayerView& asked() const { return *asked_; }

signals:
    void advised();

private:
    void deliverWhenDue();

    std::stop_source work_;
    std::stop_source stop_; ///< Ends the search, but lets its answer through.
    QTimer stopTimer_;
    QTimer dueTimer_;
    std::optional<PlayerView> asked_;
    std::optional<ai::Advice> advice_;
    int question_ = 0;
    bool thinking_ = false;
    QThreadPool pool_; ///< Its own, so that a move never waits behind other work.
};

/// A computer player's seat. Only the actor thinks, so two seats may share an adviser.
class ComputerSeat : public SeatHolder {
public:
    ComputerSeat(Adviser& adviser, ai::Player player)
        : adviser_(adviser), player_(std::move(player)) {}

    void receive(const std::vector<Step>& steps) override;
    void prepare(const PlayerView& view) override { adviser_.ask(view, player_, movesThisTurn_); }
    std::optional<Move> takeMove(const PlayerView& view) override;

private:
    Adviser& adviser_;
    ai::Player player_;
    int movesThisTurn_ = 0;
};

} // namespace rr::app
