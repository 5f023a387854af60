#include "app/play/match_launcher.h"

#include "app/base/game.h"
#include "app/base/language.h"
#include "app/base/services.h"
#include "database/worker.h"

namespace rr::app {
namespace {

MatchPlan planFor(const NewMatch& request, const Services& services) {
    MatchPlan plan;
    Record& record = plan.record;
    if (request.position)
        record = recordFromPosition(*request.position);
    else
        record.game = request.game;
    plan.set = request.cards ? request.cards : services.cardSet(record.game);
    stampNewMatch(record);
    record.seed = request.seed.value_or(record.seed);
    if (!request.seats[0].deck.empty() && !request.seats[1].deck.empty())
        record.decks = {request.seats[0].deck, request.seats[1].deck};

    const Seat first = record.position ? std::max(0, Match::start(plan.set, record).actor()) : 0;
    for (const Seat seat : {0, 1}) {
        record.seats[seat] = request.seats[seat].seating;
        plan.deckVersions[seat] = request.seats[seat].deckVersion;
        if (std::string& player = record.seats[seat].player; player.empty())
            player = seat == first ? kHumanPlayer : ai::nameOf(ai::Level::Pro);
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

MatchPlan branchOf(const db::SavedMatch& saved, const BranchedMatch& request) {
    MatchPlan plan{.set = saved.set, .record = saved.record, .deckVersions = saved.deckVersions};
    Record& record = plan.record;
    stampNewMatch(record);
    record.seed = saved.record.seed;
    record.result.reset();
    record.assisted = true;
    plan.practice = true;
    record.moves = request.moves;

    Seating& own = record.seats[request.seat];
    Seating& foe = record.seats[other(request.seat)];
    if (!isComputer(foe))
        foe = {isComputer(own) ? own.player : std::string(ai::nameOf(ai::Level::Pro)), "",
               foe.deckName};
    own = {std::string(kHumanPlayer), "", own.deckName};
    return plan;
}

MatchPlan resumptionOf(const db::SavedMatch& saved) {
    return {.set = saved.set,
            .record = saved.record,
            .can = db::modeOf(saved.key).isEmpty() ? kFreePlay : kForKeeps,
            .key = saved.key,
            .deckVersions = saved.deckVersions,
            .practice = saved.practice};
}

} // namespace

void MatchLauncher::launch(MatchController* match, const TableRequest& request) {
    if (const auto* fresh = std::get_if<NewMatch>(&request.match))
        attempt([&] { match->open(planFor(*fresh, services())); });
    else if (const auto* branch = std::get_if<BranchedMatch>(&request.match))
        openStored(match, branch->id, *branch);
    else if (const auto* ofMode = std::get_if<ModeMatch>(&request.match))
        openForMode(match, *ofMode);
    else
        openStored(match, std::get<ResumedMatch>(request.match).id, std::nullopt);
}

void MatchLauncher::openStored(MatchController* match, qint64 id,
                               const std::optional<BranchedMatch>& branch) {
    database().run(
        this,
        [id, branches = branch.has_value()](db::Database& database) {
            return branches ? database.matches().peek(id) : database.matches().load(id);
        },
        [this, match, branch](const std::optional<db::SavedMatch>& saved) {
            if (!saved)
                return emit failed(tr("That match is no longer in the history."));
            attempt(
                [&] { match->open(branch ? branchOf(*saved, *branch) : resumptionOf(*saved)); });
        },
        [this](const db::Error& error) { refuse(error.cause()); });
}

void MatchLauncher::openForMode(MatchController* match, const ModeMatch& request) {
    database().run(
        this, [key = request.key](db::Database& database) { return database.modes().matchId(key); },
        [this, match, request](qint64 id) {
            if (id != 0)
                return openStored(match, id, std::nullopt);
            db::SavedMatch fresh{request.key, request.set, request.record, {}, true};
            stampNewMatch(fresh.record);
            fresh.record.seed = request.record.seed;
            attempt([&] { match->open(resumptionOf(fresh)); });
        },
        [this](const db::Error& error) { refuse(error.cause()); });
}

void MatchLauncher::attempt(const std::function<void()>& opening) {
    try {
        opening();
    } catch (const InputError& error) {
        refuse(causeOf(error));
    }
}

void MatchLauncher::refuse(const Text& cause) {
    emit failed(tr("The match cannot be opened: %1").arg(inUiLanguage(cause) + '.'));
}

} // namespace rr::app
