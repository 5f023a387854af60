#include "app/play/match_launcher.h"

#include "app/base/game.h"
#include "app/base/language.h"
#include "app/base/services.h"
#include "app/play/what_if.h"
#include "database/worker.h"

namespace rr::app {
namespace {

MatchPlan planFor(const QVariantMap& request) {
    MatchPlan plan;
    Record& record = plan.record;
    if (request.contains("position"))
        record = recordFromPosition(request["position"].toString().toStdString());
    else
        record.game = Game::id(static_cast<Game::Id>(request.value("game").toInt()));
    plan.set = request.value("builtIn").toBool() ? CardSet::builtIn(record.game)
                                                 : Services::instance().cardSet(record.game);
    stampNewMatch(record);
    record.seed = request.value("seed", static_cast<qulonglong>(record.seed)).toULongLong();

    const Seat first = record.position ? std::max(0, Match::start(plan.set, record).actor()) : 0;
    const QVariantList decks = request.value("decks").toList();
    if (decks.size() == 2)
        record.decks.emplace();
    for (const Seat seat : {0, 1}) {
        const auto field = [&](const char* name) {
            return request.value(name).toList().value(seat);
        };
        Seating& seating = record.seats[seat];
        seating = {field("players").toString().toStdString(),
                   field("names").toString().toStdString(),
                   field("deckNames").toString().toStdString()};
        if (seating.player.empty())
            seating.player = seat == first ? kHumanPlayer : ai::nameOf(ai::Level::Pro);
        plan.deckVersions[seat] = field("deckVersions").toLongLong();
        if (record.decks) {
            for (const QString& id : decks[seat].toStringList())
                (*record.decks)[seat].push_back(id.toStdString());
        }
    }
    return plan;
}

bool isComputer(const Seating& seating) {
    try {
        ai::parsePlayer(seating.player);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

MatchPlan branchOf(const db::SavedMatch& saved, const QVariantMap& request) {
    MatchPlan plan{.set = saved.set, .record = saved.record, .deckVersions = saved.deckVersions};
    Record& record = plan.record;
    stampNewMatch(record);
    record.seed = saved.record.seed;
    record.result.reset();
    record.assisted = true;
    plan.practice = true;
    record.moves.clear();
    for (const QString& move : request["line"].toStringList())
        record.moves.push_back(move.toStdString());

    const Seat seat = request["seat"].toInt() == 1 ? 1 : 0;
    Seating& own = record.seats[seat];
    Seating& foe = record.seats[other(seat)];
    if (!isComputer(foe))
        foe = {isComputer(own) ? own.player : std::string(ai::nameOf(ai::Level::Pro)), "",
               foe.deckName};
    own = {std::string(kHumanPlayer), "", own.deckName};
    return plan;
}

} // namespace

void MatchLauncher::launch(MatchController* match, const QVariantMap& request) {
    if (request.contains("resume") || request.contains("branch"))
        openStored(match, request);
    else
        attempt([&] { match->open(planFor(request)); });
}

void MatchLauncher::openStored(MatchController* match, const QVariantMap& request) {
    const bool branches = request.contains("branch");
    const qint64 id = request[branches ? "branch" : "resume"].toLongLong();
    Services::instance().database().run(
        this,
        [id, branches](db::Database& database) {
            return branches ? database.matches().peek(id) : database.matches().load(id);
        },
        [this, match, branches, request](const std::optional<db::SavedMatch>& saved) {
            if (!saved)
                return emit failed(tr("That match is no longer in the history."));
            attempt([&] {
                match->open(branches ? branchOf(*saved, request)
                                     : MatchPlan{.set = saved->set,
                                                 .record = saved->record,
                                                 .key = saved->key,
                                                 .deckVersions = saved->deckVersions,
                                                 .practice = saved->practice});
            });
        },
        [this](const db::Error& error) {
            emit failed(
                tr("The match cannot be opened: %1").arg(inUiLanguage(error.cause()) + '.'));
        });
}

void MatchLauncher::attempt(const std::function<void()>& opening) {
    try {
        opening();
    } catch (const InputError& error) {
        emit failed(tr("The match cannot be opened: %1").arg(inUiLanguage(causeOf(error)) + '.'));
    }
}

} // namespace rr::app
