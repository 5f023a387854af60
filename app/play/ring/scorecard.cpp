#include "app/play/ring/scorecard.h"

namespace rr::app {

void RingScorecard::restart(const ring::Table& first) {
    ended_.clear();
    forShow_ = {};
    dealt_ = {first.players[0].dealt, first.players[1].dealt};
    // A position tells how many rounds each has won, which says who won which only if one won all.
    for (const Seat seat : {0, 1}) {
        if (first.players[seat].roundsWon != first.round - 1)
            continue;
        for (int round = 1; round < first.round; ++round)
            ended_[round].winner = seat;
    }
}

void RingScorecard::track(const Event& event) {
    if (event.type == EventType::RoundEnded) {
        ended_[event.amount] = {std::exchange(dealt_, {}), event.player};
        forShow_ = {};
    } else if (event.type == EventType::Damaged && event.player != kNobody) {
        dealt_[other(event.player)] += event.amount;
    } else if (event.type == EventType::PointsAdded && event.player != kNobody) {
        dealt_[event.player] += event.amount;
        forShow_[event.player] += event.amount;
    }
}

RingScore RingScorecard::column(const ring::Table& table, const Lineup& lineup, int number) const {
    const auto found = ended_.find(number);
    Round round = found != ended_.end() ? found->second : Round{};
    const bool current = number == table.round && found == ended_.end();
    if (current)
        round.dealt = {table.players[0].dealt, table.players[1].dealt};
    RingScore score{.key = QString::number(number),
                    .label = tr("R%1").arg(number),
                    .spoken = tr("Round %1").arg(number),
                    .current = current,
                    .leftScore = "–",
                    .rightScore = "–",
                    .winnerSide = lineup.sideOf(round.winner)};
    // The round under way is scored as it stands.
    Seat ahead = round.winner;
    if (round.dealt) {
        const int left = (*round.dealt)[lineup.seatOn(0)];
        const int right = (*round.dealt)[lineup.seatOn(1)];
        ahead = left == right ? kNobody : lineup.seatOn(left > right ? 0 : 1);
        score.spoken = tr("Round %1: %2 to %3 on damage").arg(number).arg(left).arg(right);
    }
    if (round.dealt || round.winner != kNobody) {
        score.leftScore = ahead == lineup.seatOn(1) ? "9" : "10";
        score.rightScore = ahead == lineup.seatOn(0) ? "9" : "10";
    }
    if (round.winner != kNobody) {
        score.spoken = lineup.isYou(round.winner)
                           ? tr("%1, won by you").arg(score.spoken)
                           : tr("%1, won by %2").arg(score.spoken, lineup.name(round.winner));
    }
    return score;
}

QList<RingScore> RingScorecard::rounds(const PlayerView& view, const Lineup& lineup,
                                       int columns) const {
    const auto& table = view.table<ring::Table>();
    const int last = std::min(std::max(table.round, columns), view.cardSet()->rule("rounds"));
    QList<RingScore> rows;
    for (int round = std::max(1, last - columns + 1); round <= last; ++round)
        rows << column(table, lineup, round);
    return rows;
}

QList<RingTurn> RingScorecard::turns(const PlayerView& view, const Lineup& lineup) {
    const auto& table = view.table<ring::Table>();
    QList<RingTurn> rows;
    const int count = 2 * view.cardSet()->rule("turnsPerRound");
    const int now = std::min(table.clock, count - 1);
    const Seat active = table.phase == ring::Phase::Redraw ? 0 : table.active;
    for (int turn = 0; turn < count; ++turn) {
        const Seat seat = (turn - now) % 2 == 0 ? active : other(active);
        rows << RingTurn{.key = QString::number(turn),
                         .side = lineup.sideOf(seat),
                         .done = turn < table.clock,
                         .current = turn == table.clock};
    }
    return rows;
}

} // namespace rr::app
