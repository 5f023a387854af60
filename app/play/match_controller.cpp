#include "app/play/match_controller.h"

#include "app/base/qt_text.h"
#include "app/base/services.h"
#include "app/base/settings.h"
#include "app/play/what_if.h"
#include "app/sound/sound_player.h"
#include "database/worker.h"
#include "engine/ladder/rated_match.h"

namespace rr::app {
namespace {

/// Long enough to read why a step is passed over.
constexpr int kNoticeMillis = 800;

} // namespace

MatchController::MatchController(QObject* parent) : QObject(parent) {
    for (TableModel* table : std::array<TableModel*, 2>{&affinage_, &ring_}) {
        connect(table, &TableModel::changed, this, &MatchController::changed);
        connect(table, &TableModel::chosen, this,
                [this](const QString& move) { play(move.toStdString()); });
        connect(table, &TableModel::refused, this, [this](const QString& why) {
            Services::instance().get<Sounds>().play("refuse");
            emit refused(why);
            emit announced(why);
        });
    }
    connect(&playback_, &Playback::shown, this, &MatchController::showStep);
    connect(&playback_, &Playback::skipped, this, [this](const Step& step) {
        followStep(step);
        if (step.event.type == EventType::MatchEnded)
            Services::instance().get<Sounds>().playFor(step.event, viewer_);
    });
    connect(&playback_, &Playback::finished, this, &MatchController::proceed);
    connect(&opponent_, &Thinker::advised, this, [this](const ai::Advice& advice) {
        nextMove_ = advice.move;
        proceed();
    });
    connect(&adviser_, &Thinker::advised, this, [this](const ai::Advice& advice) {
        advice_ = advice;
        table_->showHint(advice.move);
        emit announced(hint());
    });
    connect(&Settings::instance(), &Settings::languageChanged, this, [this] { table_->refresh(); });
}

MatchController::~MatchController() {
    halt();
}

void MatchController::open(const MatchPlan& plan) {
    MatchSession session(plan.set, plan.record);
    std::array<std::optional<ai::Player>, 2> computers;
    for (const Seat seat : {0, 1}) {
        const std::string& player = plan.record.seats[seat].player;
        if (plan.spectator == kNobody && player != kHumanPlayer && player != kScriptPlayer)
            computers[seat] = ai::parsePlayer(player);
    }

    halt();
    plan_ = plan;
    if (plan_.key.isEmpty())
        plan_.key = db::MatchStore::newKey();
    session_ = std::move(session);
    computers_ = computers;
    live_ = true;
    allowedMoves_.reset();
    script_.clear();
    highlights_.clear();
    table_ = plan.set->game() == GameId::Ring ? static_cast<TableModel*>(&ring_) : &affinage_;
    table_->setAsksFirst(!plan.lesson);
    table_->setNotNow(plan.notNow);
    const bool watched = plan.spectator != kNobody;
    viewer_ = watched ? plan.spectator : company().seatOn(0);
    curtain_ = !watched && company().sharesScreen();
    table_->setHandHidden(curtain_);

    const std::vector<Step>& deal = session_->deal().steps[viewer_];
    if (record().moves.empty() && !deal.empty() && !curtain_ && !watched && !match().result()) {
        table_->reset(company(), deal.front().view, {}, deal.front().view);
        log_.reset(narrator(), {});
        playback_.play(deal);
    } else {
        showAfresh();
        playback_.pause(0);
    }
    startThinking();
    emit opened();
    emit jumped();
    emit changed();
}

void MatchController::close() {
    halt();
    live_ = false;
    if (session_)
        table_->withdraw();
}

void MatchController::halt() {
    if (playback_.isRunning())
        Services::instance().get<Sounds>().stop();
    playback_.stop();
    opponent_.cancel();
    adviser_.cancel();
    nextMove_.reset();
    computerMovesThisTurn_ = 0;
    advice_.reset();
}

void MatchController::showAfresh() {
    const std::vector<Event> past = session_->eventsSeenBy(viewer_);
    table_->reset(company(), session_->start().view(viewer_), past, match().view(viewer_));
    log_.reset(narrator(), past);
}

void MatchController::play(const std::string& move) {
    const Seat mover = match().actor();
    const Happenings happenings = session_->play(move);
    computerMovesThisTurn_ += computers_[mover] ? 1 : 0;
    if (std::ranges::count(happenings.events, EventType::TurnBegan, &Event::type) > 0)
        computerMovesThisTurn_ = 0;
    adviser_.cancel();
    advice_.reset();
    save();
    playback_.play(happenings.steps[viewer_]);
    startThinking();
    table_->withdraw();
    emit movePlayed(mover, QString::fromStdString(move));
}

/// The computer thinks while the previous move is still being shown.
void MatchController::startThinking() {
    const Seat actor = match().actor();
    if (actor != kNobody && computers_[actor] && !moveToPassOver())
        opponent_.ask(match().view(actor), *computers_[actor], computerMovesThisTurn_);
}

/// A single move is made unasked only where that tells nobody anything: the computer does not
/// watch the clock, but a person would notice.
std::optional<std::string> MatchController::moveToPassOver() const {
    const Seat actor = match().actor();
    const std::vector<std::string> moves = match().moves();
    if (plan_.lesson || moves.size() != 1)
        return std::nullopt;
    if (company().isHuman(other(actor)) && !isOpenlyForced(match().view(other(actor))))
        return std::nullopt;
    if (company().isHuman(actor) && table_->deservesALook(match().view(actor)))
        return std::nullopt;
    return moves.front();
}

void MatchController::proceed() {
    if (!live_ || playback_.isRunning())
        return;
    if (plan_.spectator != kNobody) {
        table_->offer(match().view(viewer_), {});
        return emit rested();
    }
    const Seat actor = match().actor();
    if (nextMove_)
        return play(*std::exchange(nextMove_, {}));
    if (actor != kNobody) {
        if (const std::optional<std::string> move = moveToPassOver())
            return passOver(*move);
        if (!company().isHuman(actor) && !computers_[actor] && !script_.isEmpty())
            return play(script_.takeFirst().toStdString());
    }
    curtain_ = company().sharesScreen() && actor != kNobody && (curtain_ || actor != viewer_);
    table_->setHandHidden(curtain_ || (company().sharesScreen() && actor == kNobody));
    offerChoices();
    if (isSettled())
        emit rested();
}

void MatchController::passOver(const std::string& move) {
    const Seat actor = match().actor();
    const QString notice = company().isHuman(actor) ? table_->passNotice(match().view(actor)) : "";
    if (notice.isEmpty())
        return play(move);
    nextMove_ = move;
    playback_.pause(kNoticeMillis);
    table_->offer(match().view(viewer_), {});
    emit noticed(notice);
    emit announced(notice);
}

void MatchController::offerChoices() {
    const PlayerView now = match().view(viewer_);
    std::vector<Option> options;
    if (!curtain_ && company().isHuman(viewer_))
        options = now.options();
    if (allowedMoves_) {
        std::erase_if(options, [&](const Option& option) {
            return !allowedMoves_->contains(QString::fromStdString(option.notation));
        });
    }
    table_->offer(now, std::move(options));
    if (!table_->prompt().isEmpty())
        emit announced(table_->prompt());
}

void MatchController::followStep(const Step& step) {
    table_->follow(step);
    log_.add(step.event);
    if (const QString text = narrator().tell({step.event}); !text.isEmpty())
        emit announced(text);
}

void MatchController::showStep(const Step& step, int millis) {
    const Event& event = step.event;
    followStep(step);
    table_->refresh();
    Services::instance().get<Sounds>().playFor(event, viewer_);
    const bool named = event.card != kNoCard && !(curtain_ && event.type == EventType::Drew);
    emit happened({.type = qt(nameOf(event.type)),
                   .cause = qt(nameOf(event.cause)),
                   .side = company().sideOf(event.player),
                   .mine = event.player == viewer_,
                   .cardId = named ? QString::fromStdString(step.view.card(event.card).id) : "",
                   .from = company().spotOf(event.from),
                   .to = company().spotOf(event.to),
                   .amount = event.amount,
                   .millis = millis,
                   .text = narrator().tell({event})});
}

void MatchController::save() {
    if (plan_.lesson)
        return;
    const db::SavedMatch saved{plan_.key, plan_.set, record(), plan_.deckVersions, plan_.practice};
    Services::instance().database().post(
        [saved](db::Database& database) { database.matches().save(saved); });
}

void MatchController::skip() {
    if (!playback_.isRunning())
        return;
    emit jumped();
    playback_.skip();
}

void MatchController::undo() {
    if (!canUndo())
        return;
    if (table_->isHalfChosen())
        return table_->cancel();
    if (!session_->wouldUndoAssist() || mayHelp(Help::Undo))
        give(Help::Undo);
}

void MatchController::redo() {
    if (!canRedo())
        return;
    session_->redo();
    jump();
    emit announced(tr("Move made again"));
}

void MatchController::concede() {
    if (!canConcede())
        return;
    const Seat loser = curtain_ ? match().actor() : viewer_;
    session_->concede(loser);
    jump();
    const Event ending{.type = EventType::MatchEnded, .player = other(loser)};
    Services::instance().get<Sounds>().playFor(ending, viewer_);
    log_.add(ending);
    emit announced(narrator().tell({ending}));
}

/// Goes on from a position that the session has reached with no animation.
void MatchController::jump() {
    halt();
    save();
    emit jumped();
    showAfresh();
    startThinking();
    proceed();
}

void MatchController::rematch() {
    if (live_)
        open(rematchOf(plan_));
}

void MatchController::askHint() {
    if (canHint() && mayHelp(Help::Hint))
        give(Help::Hint);
}

bool MatchController::mayHelp(Help help) {
    if (isAssisted() || plan_.practice || !ladder::isRated(record(), *plan_.set))
        return true;
    helpWanted_ = help;
    emit helpWouldCost(help == Help::Undo);
    return false;
}

void MatchController::acceptHelp() {
    if (const std::optional<Help> help = std::exchange(helpWanted_, {}); help && live_)
        give(*help);
}

void MatchController::give(Help help) {
    if (help == Help::Undo) {
        session_->undo();
        jump();
        emit announced(tr("Move taken back"));
    } else if (canHint()) {
        session_->markAssisted();
        save();
        adviser_.ask(match().view(viewer_), {ai::Level::Champion});
        emit changed();
    }
}

void MatchController::liftCurtain() {
    if (curtainFor().isEmpty())
        return;
    viewer_ = match().actor();
    curtain_ = false;
    table_->setHandHidden(false);
    offerChoices();
}

void MatchController::setAllowedMoves(std::optional<QStringList> moves) {
    allowedMoves_ = std::move(moves);
    if (isSettled())
        offerChoices();
}

void MatchController::setScript(QStringList moves) {
    script_ = std::move(moves);
    if (isSettled() && !script_.isEmpty()) {
        playback_.pause(0);
        emit changed();
    }
}

void MatchController::watch(const std::string& move) {
    play(move);
}

void MatchController::setHighlights(const QStringList& spots) {
    if (std::exchange(highlights_, spots) != spots)
        emit changed();
}

} // namespace rr::app
