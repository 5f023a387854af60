#include "engine/remote/fair_play.h"

#include "engine/match/host.h"
#include "engine/remote/seat_codec.h"
#include "engine/remote/secrets.h"

namespace rr::remote {
namespace {

void requireFair(bool holds) {
    if (!holds)
        throw Refused(Fault::Unfair);
}

} // namespace

Record checkedRecord(Fields end, const Ticket& ticket, const Position& seen) try {
    const Ticket::Progress& match = ticket.match;
    const Seat seat = match.seat;
    const std::vector<std::string> shares = end.strings("shares", 2);
    requireFair(shares.size() == 2 && shares[ticket.role] == ticket.share(match.number) &&
                commitmentTo(shares[other(ticket.role)], (*seen.record.decks)[other(seat)]) ==
                    match.friendCommitment);
    const Deal deal = dealFrom(shares[kHost], shares[kGuest]);
    requireFair(hostSeatBy(match.first, deal.coin) == (seat ^ ticket.role));

    // Only the play is taken from the referee: the start is what both players committed to.
    const Record told = readRecord(readAny(end, "record"));
    Record record = seen.record;
    record.seed = deal.seed;
    record.startedAt = told.startedAt;
    record.assisted = told.assisted;
    record.moves = told.moves;
    record.result = told.result;
    const MatchHost replay(ticket.set, record,
                           {std::make_unique<ScriptSeat>(), std::make_unique<ScriptSeat>()});
    requireFair(told.seed == deal.seed && told.result && replay.result() == told.result &&
                isSameView(replay.firstView(seat), seen.start) &&
                isSameView(replay.view(seat), seen.view) &&
                replay.eventsSeenBy(seat) == seen.events);
    requireFair(match.conceded || *told.result != Result{other(seat), Ending::Concede});
    return replay.record();
} catch (const InputError&) {
    throw Refused(Fault::Unfair);
}

} // namespace rr::remote
