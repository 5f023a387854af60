#include "app/play/match_plan.h"

#include "app/base/fresh_seed.h"
#include "app/play/common/lineup.h"
#include "engine/core/random.h"
#include "engine/ladder/ladder.h"

#include <QDateTime>

namespace rr::app {
namespace {

/// In a run or a draft, a character of the ladder plays with powers or a deck that are not theirs.
bool isOutOfTheLadder(const Record& record) {
    const auto isGuest = [&](Seat seat) {
        const Seating& seating = record.seats[seat];
        if (seating.isPerson() || seating.name.empty())
            return false;
        const ladder::Character* rival = ladder::Ladder::of(record.game).characterAt(seating);
        return rival == nullptr || !record.decks ||
               !std::ranges::is_permutation((*record.decks)[seat], rival->deck);
    };
    return record.headStarts != HeadStarts{} || isGuest(0) || isGuest(1);
}

} // namespace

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
    plan.practice = plan.practice && isOutOfTheLadder(record);
    stampNewMatch(record);
    if (!record.position) {
        // Two people are told apart by names that go with their seats, until the seats change.
        if (const Lineup lineup(record.seats); lineup.sharesScreen()) {
            for (const Seat seat : {0, 1})
                record.seats[seat].name = lineup.name(seat).toStdString();
        }
        std::swap(record.seats[0], record.seats[1]);
        std::swap(plan.deckVersions[0], plan.deckVersions[1]);
        std::swap(record.headStarts[0], record.headStarts[1]);
        if (record.decks)
            std::swap((*record.decks)[0], (*record.decks)[1]);
    }
    return plan;
}

} // namespace rr::app
