#include "app/play/match_plan.h"

#include "app/base/fresh_seed.h"
#include "app/play/common/lineup.h"
#include "engine/core/random.h"

#include <QDateTime>

namespace rr::app {

void stampNewMatch(Record& record) {
    if (!record.position)
        record.seed = freshSeed();
    record.startedAt = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

MatchPlan rematchOf(MatchPlan plan) {
    Record& record = plan.record;
    plan.key.clear();
    record.moves.clear();
    record.result.reset();
    record.assisted = false;
    plan.practice = false;
    stampNewMatch(record);
    if (!record.position) {
        // Two people are told apart by names that go with their seats, until the seats change.
        if (const Lineup lineup(record.seats); lineup.sharesScreen()) {
            for (const Seat seat : {0, 1})
                record.seats[seat].name = lineup.name(seat).toStdString();
        }
        std::swap(record.seats[0], record.seats[1]);
        std::swap(plan.deckVersions[0], plan.deckVersions[1]);
        if (record.decks)
            std::swap((*record.decks)[0], (*record.decks)[1]);
    }
    return plan;
}

} // namespace rr::app
