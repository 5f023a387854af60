#pragma once

#include "app/play/common/narrator.h"
#include "engine/ring/table.h"

namespace rr::app {

/// A column of the judges' card.
struct RingScore {
    Q_GADGET
    QML_VALUE_TYPE(ringScore)
    RR_FIELD(QString, key)
    RR_FIELD(QString, label)
    RR_FIELD(QString, spoken)
    RR_FIELD(bool, current)
    RR_FIELD(QString, leftScore)
    RR_FIELD(QString, rightScore)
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

/// Follows the events, to tell who won each round.
class RingScorecard {
    Q_DECLARE_TR_FUNCTIONS(RingScorecard)

public:
    void restart(const ring::Table& first);
    void track(const Event& event);

    /// Where the rounds outnumber the columns, the first adds up the earlier ones.
    [[nodiscard]] QList<RingScore> rounds(const PlayerView& view, const Lineup& lineup,
                                          int columns) const;
    [[nodiscard]] static QList<RingTurn> turns(const PlayerView& view, const Lineup& lineup);

private:
    [[nodiscard]] RingScore column(const ring::Table& table, const Lineup& lineup, int first,
                                   int last) const;

    std::map<int, Seat> roundWinners_;
};

} // namespace rr::app
