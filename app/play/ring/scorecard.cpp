#include "app/play/ring/scorecard.h"

namespace rr::app {

namespace {

/// A round's score, by the ten-point system.
constexpr int kRoundWon = 10;
constexpr int kRoundLost = 9;

} // namespace

void RingScorecard::restart(const ring::Table& first) {
    roundWinners_.clear();
    // A position tells how many rounds each has won, which says who won which only if all agree.
    const std::array wins{first.players[0].roundsWon, first.players[1].roundsWon};
    for (int round = 1; round < first.round; ++round) {
        if (wins[0] + wins[1] == 0)
            roundWinners_[round] = kNobody;
        else if (std::max(wins[0], wins[1]) == first.round - 1)
            roundWinners_[round] = wins[0] > wins[1] ? 0 : 1;
    }
}

void RingScorecard::track(const Event& event) {
    if (event.type == EventType::RoundEnded)
        roundWinners_[event.amount] = event.player;
}

RingScore RingScorecard::column(const ring::Table& table, const Lineup& lineup, int first,
                                int last) const {
    const bool current = last == table.round && !roundWinners_.contains(last);
    const auto score = [&](int side) {
        const Seat seat = lineup.seatOn(side);
        if (current)
            return QString::number(table.players[seat].dealt);
        int points = 0;
        for (int round = first; round <= last; ++round) {
            const auto winner = roundWinners_.find(round);
            if (winner == roundWinners_.end())
                return QString("–");
            points += winner->second == other(seat) ? kRoundLost : kRoundWon;
        }
        return QString::number(points);
    };
    const QString spoken = first == last ? tr("Round %1: %2 to %3").arg(last)
                                         : tr("Rounds 1 to %1: %2 to %3").arg(last);
    return {.key = QString::number(first),
            .label = first == last ? tr("R%1").arg(last) : QString("%1–%2").arg(first).arg(last),
            .spoken = spoken.arg(score(0), score(1)),
            .current = current,
            .leftScore = score(0),
            .rightScore = score(1)};
}

QList<RingScore> RingScorecard::rounds(const PlayerView& view, const Lineup& lineup,
                                       int columns) const {
    const auto& table = view.table<ring::Table>();
    const int last = std::min(std::max(table.round, columns), view.cardSet()->rule("rounds"));
    const int addedUp = std::max(1, last - columns + 1);
    QList<RingScore> rows{column(table, lineup, 1, addedUp)};
    for (int round = addedUp + 1; round <= last; ++round)
        rows << column(table, lineup, round, round);
    return rows;
}

QList<RingTurn> RingScorecard::turns(const PlayerView& view, const Lineup& lineup) {
    const auto& table = view.table<ring::Table>();
    QList<RingTurn> rows;
    const int count = 2 * view.cardSet()->rule("turnsPerRound");
    const int now = std::min(table.clock, count - 1);
    for (int turn = 0; turn < count; ++turn) {
        const Seat seat = (turn - now) % 2 == 0 ? table.active : other(table.active);
        rows << RingTurn{.key = QString::number(turn),
                         .side = lineup.sideOf(seat),
                         .done = turn < table.clock,
                         .current = turn == table.clock};
    }
    return rows;
}

} // namespace rr::app
