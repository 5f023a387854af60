#include "app/review/stored_match.h"

#include "app/base/problems.h"
#include "database/worker.h"

namespace rr::app {
namespace {

qint64 idOfKeyOrLatest(const QString& key, db::MatchStore& matches) {
    if (!key.isEmpty())
        return matches.idOf(key);
    const std::vector<db::MatchSummary> latest = matches.list({.finished = true}, 1);
    return latest.empty() ? 0 : latest.front().id;
}

StoredMatchPtr readStoredMatch(qint64 id, db::Database& database) {
    const std::optional<db::SavedMatch> saved = database.matches().reveal(id);
    if (!saved)
        return nullptr;

    const auto stored = std::make_shared<StoredMatch>();
    stored->id = id;
    stored->saved = *saved;
    stored->grades = database.learning().review(id);
    Match match = Match::start(saved->set, saved->record);
    int turn = 1;
    for (const std::string& move : saved->record.moves) {
        const Match before = match;
        MoveReport report;
        match.play(move, &report);
        stored->words.push_back(review::describeMove(before.view(before.actor()), move));
        stored->movers.push_back(before.actor());
        stored->turns.push_back(turn);
        turn += std::ranges::count(report.events, EventType::TurnBegan, &Event::type);
    }
    if (stored->grades.size() != stored->movers.size())
        stored->grades.clear();
    return stored;
}

} // namespace

Record StoredMatch::upTo(int moves) const {
    Record record = saved.record;
    if (moves < length()) {
        record.moves.resize(moves);
        record.result.reset();
    }
    return record;
}

void openStoredMatch(Services& services, QObject* context, qint64 id, const QString& key,
                     const std::function<void(const StoredMatchPtr&)>& done) {
    services.database().run(
        context,
        [id, key](db::Database& database) {
            return readStoredMatch(id != 0 ? id : idOfKeyOrLatest(key, database.matches()),
                                   database);
        },
        done,
        [&services, done](const db::Error& error) {
            services.get<Problems>().reportFailure(error);
            done(nullptr);
        });
}

QList<CardData> cardsToShow(const CardSetPtr& set, const CardIds& ids) {
    QList<CardData> cards;
    for (const std::string& id : ids)
        cards << CardData(set, id);
    return cards;
}

CardIds handOf(const PlayerView& view) {
    CardIds ids;
    view.piles(view.seat()).hand.forEachCopy([&](CardIndex card) {
        ids.push_back(view.card(card).id);
    });
    return ids;
}

} // namespace rr::app
