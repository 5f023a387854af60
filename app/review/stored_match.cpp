#include "app/review/stored_match.h"

#include "app/base/problems.h"
#include "database/worker.h"
#include "engine/affinage/table.h"
#include "engine/ring/table.h"

namespace rr::app {
namespace {

qint64 idOfKeyOrLatest(const QString& key, db::MatchStore& matches) {
    if (!key.isEmpty())
        return matches.idOf(key);
    const std::vector<db::MatchSummary> latest = matches.list({.finished = true}, 1);
    return latest.empty() ? 0 : latest.front().id;
}

StoredMatch::Moment momentOf(const PlayerView& view) {
    const std::vector<Option> options = view.options();
    if (std::ranges::count(options, makeMove(Verb::Keep), &Option::move) > 0)
        return {0, 0};
    if (view.cardSet()->game() == GameId::Ring)
        return {view.table<ring::Table>().round, view.table<ring::Table>().clock + 1};
    return {0, std::max(1, (view.table<affinage::Table>().turn + 1) / 2)};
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
    bool hasChosen = false; // In this turn, by the player whose turn it is.
    for (const std::string& move : saved->record.moves) {
        const Seat mover = match.actor();
        const Match before = match;
        MoveReport report;
        match.play(move, &report);
        const PlayerView view = before.view(mover);
        const bool isActive = view.active() == mover;
        const Verb verb = view.moveNamed(move).verb;
        const bool closes =
            hasChosen && (verb == Verb::Next || verb == Verb::End || verb == Verb::Keep);
        stored->words.push_back(review::describeMove(view, move));
        stored->movers.push_back(mover);
        stored->views.push_back(view);
        stored->turns.push_back(turn);
        stored->moments.push_back(momentOf(view));
        stored->isChoice.push_back(view.options().size() > 1 && !closes);
        const auto begun = std::ranges::count(report.events, EventType::TurnBegan, &Event::type);
        hasChosen = begun == 0 && verb != Verb::Keep &&
                    (hasChosen || (isActive && stored->isChoice.back()));
        turn += static_cast<int>(begun);
    }
    if (stored->grades.size() != stored->movers.size())
        stored->grades.clear();
    if (std::ranges::any_of(stored->grades, &review::Grade::lacksReason))
        stored->formerGrades = std::exchange(stored->grades, {});
    return stored;
}

} // namespace

QString StoredMatch::when(int move) const {
    const Moment moment = moments[move];
    if (moment.turn == 0)
        return tr("Redraw");
    return moment.round == 0 ? tr("Turn %1").arg(moment.turn)
                             : tr("Round %1, turn %2").arg(moment.round).arg(moment.turn);
}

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
