#include "app/play/ring/turn_order.h"

#include "engine/match/forecasts.h"

namespace rr::app {

RingTurnOrder::RingTurnOrder(const PlayerView& view, const Lineup& lineup)
    : house_(ringHouseOf(view)), table_(view.table<ring::Table>()), lineup_(lineup),
      viewer_(view.seat()),
      turnsLeft_(house_.knockoutsOnly ? ring::kMaxCount
                                      : 2 * house_.turnsPerRound - table_.clock - 1) {}

QString RingTurnOrder::playsNext(Seat seat) const {
    return lineup_.isYou(seat) ? tr("You play next") : tr("%1 plays next").arg(lineup_.name(seat));
}

bool RingTurnOrder::isLastRound() const {
    return table_.round >= house_.rounds;
}

Seat RingTurnOrder::nextOpener() const {
    return house_.openerOf(table_.round + 1);
}

Seat RingTurnOrder::nextSeat() const {
    if (turnsLeft_ > 0)
        return other(table_.active);
    return isLastRound() ? kNobody : nextOpener();
}

bool RingTurnOrder::isNextDoubled() const {
    const Seat closer = turnsLeft_ == 1 ? other(table_.active) : table_.active;
    return turnsLeft_ <= 1 && !isLastRound() && nextOpener() == closer;
}

RingNextTurn RingTurnOrder::next() const {
    const Seat seat = nextSeat();
    if (table_.result || turnsLeft_ < 0)
        return {.side = -1};
    if (table_.phase == ring::Phase::Redraw) {
        const Seat opener = house_.openerOf(table_.round);
        return {.text = lineup_.isYou(opener) ? tr("You will start")
                                              : tr("%1 will start").arg(lineup_.name(opener)),
                .side = lineup_.sideOf(opener)};
    }
    if (seat == kNobody)
        return {.text = tr("Last turn of the bout"), .side = -1};
    const bool you = lineup_.isYou(seat);
    const QString name = lineup_.name(seat);
    QString text = playsNext(seat);
    if (turnsLeft_ == 0 && isNextDoubled())
        text = you ? tr("The bell, then you again") : tr("The bell, then %1 again").arg(name);
    else if (turnsLeft_ == 0)
        text = you ? tr("The bell, then you") : tr("The bell, then %1").arg(name);
    else if (isNextDoubled())
        text = you ? tr("You play next, twice") : tr("%1 plays next, twice").arg(name);
    return {.text = text, .side = lineup_.sideOf(seat), .doubled = isNextDoubled()};
}

std::optional<TableNote> RingTurnOrder::note() const {
    if (table_.result || turnsLeft_ < 0)
        return std::nullopt;
    if (isNextDoubled() && nextSeat() != viewer_) {
        return TableNote{"warning",
                         turnsLeft_ == 0 ? tr("They play again after the bell")
                                         : tr("They get two turns in a row"),
                         NoteTone::Bad};
    }
    if (turnsLeft_ > 0 || table_.active != viewer_)
        return std::nullopt;
    if (isNextDoubled())
        return TableNote{"bell", tr("You play again after the bell"), NoteTone::Good};
    return TableNote{"bell",
                     isLastRound() ? tr("Last turn of the bout") : tr("Last turn before the bell"),
                     NoteTone::Warn};
}

RingBell RingTurnOrder::bell() const {
    if (turnsLeft_ >= 0 || isLastRound())
        return {};
    const int left = table_.players[lineup_.seatOn(0)].dealt;
    const int right = table_.players[lineup_.seatOn(1)].dealt;
    const Seat winner = lineup_.seatOn(left > right ? 0 : 1);
    const QString score = QString("%1–%2").arg(std::max(left, right)).arg(std::min(left, right));
    RingBell bell{.title = tr("End of round %1").arg(table_.round),
                  .score = tr("A level round: %1 on damage").arg(score),
                  .rest = tr("Both boxers gain %1 energy and draw up to %n card(s).", nullptr,
                             house_.bellHand)
                              .arg(house_.bellEnergy),
                  .doubled = isNextDoubled()};
    if (left != right) {
        bell.score = lineup_.isYou(winner)
                         ? tr("Your round: %1 on damage").arg(score)
                         : tr("%1 takes it: %2 on damage").arg(lineup_.name(winner), score);
    }
    if (!bell.doubled)
        bell.opener = playsNext(nextOpener());
    else if (lineup_.isYou(nextOpener()))
        bell.opener = tr("You play again");
    else
        bell.opener = tr("%1 plays again").arg(lineup_.name(nextOpener()));
    return bell;
}

} // namespace rr::app
