#include "app/draft/draft_session.h"

#include "app/base/card_sets.h"
#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/reading.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/play/table_request.h"
#include "database/worker.h"
#include "engine/draft/verdict.h"

namespace rr::app {
namespace {

// The clock matters only on a slow machine, with a set whose matches drag on, or with `pro`.
constexpr std::chrono::seconds kDraftRatingTime(40);
constexpr std::chrono::seconds kDraftReplayTime(6);
/// Even for a player who is waiting, the rivals play this share of their rating matches.
constexpr double kLeastDraftRating = 0.15;

} // namespace

void DraftSession::begin() {
    job_.attach(services());
    connect(&settings(), &Settings::languageChanged, this, &DraftSession::refresh);
}

DraftSession::Phase DraftSession::phase() const {
    if (!isLoaded_)
        return Loading;
    if (!saved_ || isPutAway_)
        return Starting;
    if (saved_->draft.isOver())
        return hasLast() ? Over : Starting;
    return saved_->draft.offer.empty() ? Playing : Picking;
}

bool DraftSession::hasLast() const {
    // One that was given up before its deck was whole has nothing to show.
    return saved_ && saved_->draft.isOver() && saved_->draft.offer.empty();
}

QString DraftSession::putAwaySetting() const {
    return "draft.putAway." + qt(nameOf(game_));
}

void DraftSession::open(Game::Id game, const QString& key) {
    game_ = Game::id(game);
    settings().setGame(Game::of(game_));
    job_.cancel();
    saved_.reset();
    isLoaded_ = false;
    refresh();
    readOrEmpty(
        services(), this,
        [game = game_, key](db::Database& database) {
            const auto asked = key.isEmpty() ? std::nullopt : database.drafts().find(key);
            return asked ? asked : database.drafts().latest(game);
        },
        [this, game = game_, key](const std::optional<db::SavedDraft>& saved) {
            if (game != game_)
                return;
            isLoaded_ = true;
            isPutAway_ = saved && saved->key != key && saved->draft.isOver() &&
                         settings().value(putAwaySetting()).toString() == saved->key;
            if (saved)
                show(*saved);
            else
                refresh();
        });
}

void DraftSession::start(DraftSetup* setup, int leader) {
    const std::optional<draft::Draft> fresh = setup->newDraft(leader);
    if (phase() != Starting || !fresh)
        return;
    database().run(
        this,
        [key = db::MatchStore::newKey(), fresh](db::Database& database) {
            return database.drafts().add(key, *fresh);
        },
        [this](const db::SavedDraft& saved) {
            if (saved.draft.set->game() != game_)
                return;
            job_.cancel();
            isPutAway_ = false;
            show(saved);
        });
}

void DraftSession::change(const Change& edit) {
    if (!saved_)
        return;
    database().run(
        this,
        [edit, key = saved_->key](db::Database& database) { return edit(database.drafts(), key); },
        [this](const db::SavedDraft& saved) {
            if (saved_ && saved_->key == saved.key)
                show(saved);
        });
}

void DraftSession::take(int bundle) {
    change([picked = view_.picked, bundle](db::DraftStore& drafts, const QString& key) {
        return drafts.pick(key, picked, bundle);
    });
}

void DraftSession::play() {
    if (!saved_ || !saved_->draft.awaitsMatch())
        return;
    const TableRequest request{
        ModeMatch{saved_->nextMatchKey(), saved_->draft.set, saved_->draft.nextMatch()}};
    navigation().open("table", {{"request", QVariant::fromValue(request)}});
}

void DraftSession::giveUp() {
    job_.cancel();
    change(&db::DraftStore::giveUp);
}

void DraftSession::keepDeck() {
    if (phase() != Over)
        return;
    const CardData& leader = view_.deck.leader;
    const QString name = leader.valid() ? tr("Draft with %1").arg(leader.name()) : tr("Draft");
    change([name = name.toStdString(), setId = cardSets().idOf(*saved_->draft.set)](
               db::DraftStore& drafts, const QString& key) {
        return drafts.keepDeck(key, name, setId);
    });
}

void DraftSession::putAway() {
    if (phase() != Over)
        return;
    settings().setValue(putAwaySetting(), saved_->key);
    isPutAway_ = true;
    emit changed();
}

void DraftSession::showLast() {
    isPutAway_ = false;
    if (saved_)
        show(*saved_);
}

void DraftSession::show(const db::SavedDraft& saved) {
    saved_ = saved;
    const draft::Draft& draft = saved_->draft;
    // A pick that was answered just before the rivals were seated has started them again.
    if (!draft.isOver() && !draft.rivals.empty())
        job_.cancel();
    else if (!job_.running() && !draft.isOver())
        letRivalsDraft();
    else if (!job_.running() && phase() == Over && draft.rivalsMet() > 0 && !draft.replay)
        replayDeck();
    if (draft.offer.empty())
        hurry_.request_stop();
    refresh();
}

void DraftSession::refresh() {
    view_ = saved_ ? viewOfDraft(*saved_) : DraftView();
    emit changed();
}

lab::Setup DraftSession::simulationBy(ai::Level level) const {
    const draft::Draft& draft = saved_->draft;
    return {.set = draft.set,
            .player = {.level = level, .net = services().netFor(*draft.set)},
            .seed = scramble(draft.seed),
            .threads = Job::threads()};
}

void DraftSession::letRivalsDraft() {
    lab::Setup quick = simulationBy(ai::Level::Greedy);
    // One core is left to the window, where the player is picking.
    quick.threads = std::max(1, quick.threads - 1);
    hurry_ = {};
    // As a local, `enough` would draw a false maybe-uninitialized warning from GCC 12.
    job_.start([this, quick, seed = saved_->draft.seed, hurry = hurry_.get_token(),
                enough = std::stop_source()](const std::stop_token& stop,
                                             const Job::Report& report) mutable {
        const std::stop_callback onCancel(stop, [&] { enough.request_stop(); });
        lab::Setup setup = quick;
        setup.stop = enough.get_token();
        const draft::Dealer dealer(setup.set);
        const draft::Ratings ratings(dealer, setup, {draft::kRatingMatches, kDraftRatingTime},
                                     [&](double done) {
                                         report(std::min(1.0, done / kLeastDraftRating), {});
                                         if (hurry.stop_requested() && done >= kLeastDraftRating)
                                             enough.request_stop();
                                     });
        report(1, [this, rivals = draft::draftRivals(dealer, ratings, seed)] {
            change([rivals](db::DraftStore& drafts, const QString& key) {
                return drafts.seatRivals(key, rivals);
            });
        });
    });
}

void DraftSession::replayDeck() {
    job_.start(
        [this, played = saved_->draft, equal = simulationBy(draft::replayLevelOf(saved_->draft))](
            const std::stop_token& stop, const Job::Report& report) {
            lab::Setup setup = equal;
            setup.stop = stop;
            const draft::Replay replay =
                draft::replayDeck(played, setup, {draft::kReplayMatches, kDraftReplayTime},
                                  [&](double done) { report(done, {}); });
            report(1, [this, replay] {
                change([replay](db::DraftStore& drafts, const QString& key) {
                    return drafts.noteReplay(key, replay);
                });
            });
        });
}

} // namespace rr::app
