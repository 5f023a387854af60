#pragma once

#include "app/play/common/narrator.h"
#include "engine/ring/cards.h"

namespace rr::app {

/// Who plays after the turn under way.
struct RingNextTurn {
    Q_GADGET
    QML_VALUE_TYPE(ringNextTurn)
    RR_FIELD(QString, text) ///< Empty once the bout is over.
    RR_FIELD(int, side)     ///< -1 if nobody does.
    RR_FIELD(bool, doubled) ///< That boxer gets two turns in a row.
    bool operator==(const RingNextTurn&) const = default;
};

/// What is said between two rounds.
struct RingBell {
    Q_GADGET
    QML_VALUE_TYPE(ringBell)
    RR_FIELD(QString, title)
    RR_FIELD(QString, score)
    RR_FIELD(QString, rest)
    RR_FIELD(QString, opener)
    RR_FIELD(bool, doubled) ///< The opener has just played.
    bool operator==(const RingBell&) const = default;
};

/// Puts the order of turns into words. It must not outlive its view or its lineup.
class RingTurnOrder {
    Q_DECLARE_TR_FUNCTIONS(RingTurnOrder)

public:
    RingTurnOrder(const PlayerView& view, const Lineup& lineup);

    [[nodiscard]] RingNextTurn next() const;
    /// What the viewer should know of the turns to come, if anything.
    [[nodiscard]] std::optional<TableNote> note() const;
    /// Empty unless a round has just ended, and another follows.
    [[nodiscard]] RingBell bell() const;

private:
    [[nodiscard]] QString playsNext(Seat seat) const;
    [[nodiscard]] bool isLastRound() const;
    [[nodiscard]] Seat nextOpener() const;
    [[nodiscard]] Seat nextSeat() const;
    [[nodiscard]] bool isNextDoubled() const;

    const ring::House& house_;
    const ring::Table& table_;
    const Lineup& lineup_;
    Seat viewer_;
    int turnsLeft_; ///< In this round, after the one under way; -1 at the bell.
};

} // namespace rr::app
