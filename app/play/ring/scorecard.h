#pragma once

#include "app/play/common/narrator.h"
#include "engine/ring/table.h"

namespace rr::app {

/// A round on the judges' card: 10–9 to the side that dealt more damage, or 10–10.
struct RingScore {
    Q_GADGET
    QML_VALUE_TYPE(ringScore)
    RR_FIELD(QString, key)
    RR_FIELD(QString, label)
    RR_FIELD(QString, spoken)
    RR_FIELD(bool, current)
    RR_FIELD(QString, leftScore) ///< A dash if unknown or still to come, like the next.
    RR_FIELD(QString, rightScore)
    RR_FIELD(int, winnerSide) ///< -1 if level, unknown or undecided.
    bool operator==(const RingScore&) const = default;
};

/// A turn of the round.
struct RingTurn {
    Q_GADGET
    QML_VALUE_TYPE(ringTurn)
    RR_FIELD(QString, key)
    RR_FIELD(int, side)
    RR_FIELD(bool, done)
    RR_FIELD(bool, current)
    bool operator==(const RingTurn&) const = default;
};

/// Follows the events, to tell how each round went.
class RingScorecard {
    Q_DECLARE_TR_FUNCTIONS(RingScorecard)

public:
    void restart(const ring::Table& first);
    void track(const Event& event);

    /// What the judges count for that boxer in this round, beyond the damage that they dealt.
    [[nodiscard]] int pointsForShow(Seat seat) const { return forShow_[seat]; }
    /// Where the rounds outnumber the columns, the latest ones.
    [[nodiscard]] QList<RingScore> rounds(const PlayerView& view, const Lineup& lineup,
                                          int columns) const;
    [[nodiscard]] static QList<RingTurn> turns(const PlayerView& view, const Lineup& lineup);

private:
    struct Round {
        std::optional<std::array<int, 2>> dealt; ///< Unknown before a position.
        Seat winner = kNobody;
    };

    [[nodiscard]] RingScore column(const ring::Table& table, const Lineup& lineup,
                                   int number) const;

    std::map<int, Round> ended_;
    std::array<int, 2> dealt_{}; ///< In the round under way, like the next.
    std::array<int, 2> forShow_{};
};

} // namespace rr::app
