#include "app/review/stored_match.h"

#include "app/base/language.h"
#include "app/base/problems.h"
#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "database/worker.h"

namespace rr::app {
namespace {

qint64 idNamedBy(const QVariantMap& source, db::MatchStore& matches) {
    if (source.contains("id"))
        return source["id"].toLongLong();
    if (source.contains("key"))
        return matches.idOf(source["key"].toString());
    const std::vector<db::MatchSummary> latest = matches.list({.finished = true}, 1);
    return latest.empty() ? 0 : latest.front().id;
}

StoredMatchPtr readStoredMatch(const QVariantMap& source, db::Database& database) {
    const qint64 id = idNamedBy(source, database.matches());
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
        Happenings happenings;
        match.play(move, &happenings);
        stored->words.push_back(review::describeMove(before.view(before.actor()), move));
        stored->movers.push_back(before.actor());
        stored->turns.push_back(turn);
        turn += std::ranges::count(happenings.events, EventType::TurnBegan, &Event::type);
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

void openStoredMatch(QObject* context, const QVariantMap& source,
                     const std::function<void(const StoredMatchPtr&)>& done) {
    Services::instance().database().run(
        context, [source](db::Database& database) { return readStoredMatch(source, database); },
        done,
        [done](const db::Error& error) {
            Services::instance().get<Problems>().reportFailure(error);
            done(nullptr);
        });
}

QVariantList cardsToShow(const CardSetPtr& set, const CardIds& ids) {
    QVariantList cards;
    for (const std::string& id : ids)
        cards << QVariantMap{{"card", QVariant::fromValue(CardData(set, id))}};
    return cards;
}

CardIds handOf(const PlayerView& view) {
    CardIds ids;
    view.piles(view.seat()).hand.forEachCopy([&](CardIndex card) {
        ids.push_back(view.card(card).id);
    });
    return ids;
}

QString inOwnLanguage(const Text& text) {
    return inUiLanguage(text);
}

QStringList toStringList(std::span<const std::string> moves) {
    QStringList list;
    for (const std::string& move : moves)
        list << qt(move);
    return list;
}

} // namespace rr::app
