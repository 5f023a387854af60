#include "app/play/match_controller.h"

#include "app/base/navigation.h"
#include "app/base/qt_text.h"
#include "app/base/settings.h"
#include "app/play/common/turn_gesture.h"
#include "database/match_store.h"
#include "database/mode_store.h"

namespace rr::app {

namespace {

/// Long enough to read why a step is passed over.
constexpr int kNoticeMillis = 800;

std::vector<std::string> notationsIn(const QStringList& moves) {
    std::vector<std::string> notations;
    for (const QString& move : moves)
        notations.push_back(move.toStdString());
    return notations;
}

} // namespace

MatchController::MatchController(QObject* parent) : Model(parent) {
    for (TableModel* table : std::array<TableModel*, 2>{&affinage_, &ring_}) {
        connect(table, &TableModel::changed, this, &MatchController::changed);
        connect(table, &TableModel::chosen, this, [this](Move move) {
            host_->holder<PersonSeat>(viewer_)->choose(move);
            advance();
        });
        connect(table, &TableModel::refused, this, [this](const QString& why) {
            emit refused(why);
            emit announced(why);
        });
    }
    connect(&playback_, &Playback::shown, this, &MatchController::showStep);
    connect(&playback_, &Playback::skipped, this, [this](const Step& step) {
        followStep(step);
        if (step.event.type == EventType::MatchEnded)
            emit eventShown(step.event, viewer_, 0);
    });
    connect(&playback_, &Playback::finished, this, &MatchController::proceed);
    connect(&opponent_, &Adviser::advised, this, &MatchController::proceed);
    connect(this, &MatchController::changed, &help_, &MatchHelp::changed);
    connect(&help_, &MatchHelp::jumped, this, &MatchController::jump);
    connect(&help_, &MatchHelp::marked, this, &MatchController::recordChanged);
    connect(&help_, &MatchHelp::announced, this, &MatchController::announced);
}

void MatchController::begin() {
    for (Model* model : std::array<Model*, 3>{&opponent_, &help_, &playback_})
        model->attach(services());
    connect(&settings(), &Settings::languageChanged, this, [this] {
        log_.reword();
        table_->refresh();
    });
}

std::unique_ptr<SeatHolder> MatchController::holderFor(const MatchPlan& plan, Seat seat) {
    const Seating& seating = plan.record.seats[seat];
    if (plan.spectator != kNobody || seating.player == kScriptPlayer)
        return std::make_unique<ScriptSeat>();
    if (seating.isPerson())
        return std::make_unique<PersonSeat>();
    return std::make_unique<ComputerSeat>(opponent_, ai::parsePlayer(seating.player));
}

void MatchController::open(const MatchPlan& plan) {
    std::shared_ptr<TableHost> host = plan.farHost;
    if (!host)
        host = std::make_shared<MatchHost>(plan.set, plan.record,
                                           SeatHolders{holderFor(plan, 0), holderFor(plan, 1)});

    halt();
    plan_ = plan;
    if (plan_.key.isEmpty())
        plan_.key = db::MatchStore::newKey();
    host_ = std::move(host);
    lineup_ = Lineup(plan.record.seats);
    if (const Seat user = lineup_.seatOn(0); lineup_.isYou(user)) {
        lineup_.dress(user, outfitOf(settings()));
        lineup_.dress(other(user), {.face = plan.friendFace});
    }
    live_ = true;
    table_ = plan.set->game() == GameId::Ring ? static_cast<TableModel*>(&ring_) : &affinage_;
    table_->setAsksFirst(plan.can.warn);
    table_->setNotNow(plan.notNow);
    help_.serve(*host_, *table_, plan);
    const bool watched = plan.spectator != kNobody;
    viewer_ = watched ? plan.spectator : lineup_.seatOn(0);
    curtain_ = !watched && lineup_.sharesScreen();
    table_->setHandHidden(curtain_);

    const std::vector<Step>& deal = host_->holder(viewer_)->latestSteps();
    if (!deal.empty() && !curtain_ && !watched && !host_->result()) {
        table_->reset(lineup_, deal.front().view, {}, deal.front().view);
        log_.reset(narrator(), deal.front().view, {});
        playback_.play(deal);
    } else {
        showAfresh();
        playback_.pause(0);
    }
    reruns_ = plan.can.help ? rerunsOf(plan.set, record()) : std::array<Rerun, 2>();
    prepareActor();
    setHighlights({});
    emit opened();
    emit jumped();
    emit changed();
}

void MatchController::close() {
    halt();
    live_ = false;
    help_.close();
    if (host_)
        table_->withdraw();
}

void MatchController::halt() {
    if (playback_.isRunning())
        emit interrupted();
    playback_.stop();
    opponent_.cancel();
    help_.forgetHint();
    noticeShown_ = false;
    watchingAgain_ = false;
}

void MatchController::showAfresh() {
    const std::vector<Event> past = host_->eventsSeenBy(viewer_);
    table_->reset(lineup_, host_->firstView(viewer_), past, host_->view(viewer_));
    log_.reset(narrator(), host_->firstView(viewer_), past);
}

bool MatchController::advance() {
    const Seat mover = host_->actor();
    const bool moved = host_->advance();
    if (moved)
        showMove(mover);
    return moved;
}

void MatchController::showMove(Seat mover) {
    help_.forgetHint();
    emit recordChanged();
    keepForRerun();
    playback_.play(host_->holder(viewer_)->latestSteps(),
                   plan_.can.warn ? Playback::Bell::Hold : Playback::Bell::Pass);
    prepareActor();
    table_->withdraw();
    if (!record().moves.empty()) // A far host shows a concession as it does a move.
        emit movePlayed(mover, qt(record().moves.back()));
}

void MatchController::keepForRerun() {
    for (const Seat seat : {0, 1}) {
        if (const auto* person = host_->holder<PersonSeat>(seat)) {
            const std::vector<Step>& steps = person->latestSteps();
            reruns_[seat].keep(steps, host_->eventsSeenBy(seat).size() - steps.size());
        }
    }
}

bool MatchController::canWatchAgain() const {
    return live_ && plan_.can.passOver && table_->isDeciding() && !reruns_[viewer_].steps().empty();
}

void MatchController::watchAgain() {
    if (!canWatchAgain())
        return;
    const Rerun& rerun = reruns_[viewer_];
    std::vector<Event> past = host_->eventsSeenBy(viewer_);
    past.resize(rerun.start());
    help_.forgetHint();
    watchingAgain_ = true;
    playback_.play(rerun.steps());
    emit jumped();
    table_->reset(lineup_, host_->firstView(viewer_), past, rerun.steps().front().view);
}

/// The computer thinks while the previous move is still being shown.
void MatchController::prepareActor() {
    if (SeatHolder* actor = host_->holder(host_->actor()); actor != nullptr && !moveToPassOver())
        actor->prepare(host_->view(host_->actor()));
}

std::optional<Move> MatchController::moveToPassOver() const {
    const Seat actor = host_->actor();
    if (!plan_.can.passOver || actor == kNobody || host_->isMidMove())
        return std::nullopt;
    const bool isPerson = host_->holder<PersonSeat>(actor) != nullptr;
    if (isPerson || host_->holder<ComputerSeat>(actor) != nullptr) {
        if (const std::optional<Move> move = table_->formality(host_->view(actor)))
            return move;
    }
    // A person's turn ends only when they say so.
    const std::optional<Move> move = host_->forcedMove();
    const bool endsTurn = move && (move->verb == Verb::Next || move->verb == Verb::End);
    return isPerson && endsTurn ? std::nullopt : move;
}

void MatchController::proceed() {
    if (!live_ || playback_.isRunning())
        return;
    if (std::exchange(watchingAgain_, false))
        showAfresh();
    if (plan_.spectator != kNobody) {
        table_->offer(host_->view(viewer_), {});
        return emit rested();
    }
    if (const std::optional<Move> move = moveToPassOver())
        return passOver(*move);
    takeFollowUp();
    if (advance() || host_->isMidMove())
        return;
    const Seat actor = host_->actor();
    curtain_ = lineup_.sharesScreen() && actor != kNobody && (curtain_ || actor != viewer_);
    table_->setHandHidden(curtain_ || (lineup_.sharesScreen() && actor == kNobody));
    offerChoices();
    if (isSettled())
        emit rested();
}

/// A person is first told why, for a moment.
void MatchController::passOver(Move move) {
    const Seat actor = host_->actor();
    const QString notice = lineup_.isPerson(actor) ? table_->passNotice(host_->view(actor)) : "";
    noticeShown_ = !noticeShown_ && !notice.isEmpty();
    if (!noticeShown_) {
        host_->play(actor, move);
        return showMove(actor);
    }
    playback_.pause(kNoticeMillis);
    table_->offer(host_->view(viewer_), {});
    emit noticed(notice);
    emit announced(notice);
}

void MatchController::offerChoices() {
    const PlayerView now = host_->view(viewer_);
    const auto* person = host_->holder<PersonSeat>(viewer_);
    const std::vector<Option> options =
        person != nullptr && !curtain_ ? person->options(now) : std::vector<Option>();
    const bool mayStop = std::ranges::any_of(
        options, [](const Option& option) { return option.move.verb == Verb::Next; });
    const std::optional<PlayerView> after = mayStop ? viewAfterCards(now) : std::nullopt;
    table_->offer(now, options, after ? person->options(*after) : std::vector<Option>());
    if (!table_->prompt().isEmpty())
        emit announced(table_->prompt());
}

void MatchController::takeFollowUp() {
    auto* person = host_->holder<PersonSeat>(viewer_);
    if (person == nullptr || !table_->hasFollowUp() || host_->isMidMove())
        return;
    const PlayerView now = host_->view(viewer_);
    if (const std::optional<Move> move = table_->takeFollowUp(person->options(now)))
        person->choose(*move);
}

void MatchController::followStep(const Step& step) {
    table_->follow(step);
    if (!watchingAgain_)
        log_.add(step.event);
    if (const QString text = narrator().tellLive(step.event); !text.isEmpty())
        emit announced(text);
}

void MatchController::showStep(const Step& step, int millis) {
    followStep(step);
    table_->refresh();
    emit eventShown(step.event, viewer_, millis);
    Cue cue = cueOf(step, lineup_, millis);
    if (curtain_ && step.event.type == EventType::Drew)
        cue.cardId.clear();
    emit happened(cue);
}

void MatchController::skip() {
    if (!playback_.isRunning())
        return;
    emit jumped();
    playback_.skip();
}

void MatchController::concede() {
    if (!canConcede())
        return;
    const Seat loser = curtain_ ? host_->actor() : viewer_;
    host_->concede(loser);
    if (plan_.farHost)
        return; // The ending arrives as a move does.
    jump();
    const Event ending{.type = EventType::MatchEnded, .player = other(loser)};
    emit eventShown(ending, viewer_, 0);
    log_.add(ending);
    emit announced(narrator().tell({ending}));
}

/// Goes on from a position that the host has reached with no animation.
void MatchController::jump() {
    halt();
    emit recordChanged();
    reruns_ = plan_.can.help ? rerunsOf(plan_.set, record()) : std::array<Rerun, 2>();
    emit jumped();
    showAfresh();
    prepareActor();
    proceed();
}

void MatchController::rematch() {
    if (plan_.farHost)
        emit rematchWanted();
    else if (live_ && mode().isEmpty())
        open(rematchOf(plan_));
}

QString MatchController::mode() const {
    const QString mode = db::modeOf(plan_.key);
    // The key may come from another release's profile.
    return !mode.isEmpty() && Navigation::screens().contains(mode) ? mode : QString();
}

void MatchController::returnToMode() {
    if (!mode().isEmpty())
        navigation().replace(
            mode(), {{"game", static_cast<int>(game())}, {"savedKey", db::savedKeyOf(plan_.key)}});
}

void MatchController::followHost(bool jumped) {
    if (jumped && live_)
        jump();
    else
        proceed();
}

void MatchController::liftCurtain() {
    if (curtainFor().isEmpty())
        return;
    viewer_ = host_->actor();
    curtain_ = false;
    table_->setHandHidden(false);
    offerChoices();
}

void MatchController::setAllowedMoves(const std::optional<QStringList>& moves) {
    if (auto* person = host_ ? host_->holder<PersonSeat>(viewer_) : nullptr)
        person->limitTo(moves ? std::optional(notationsIn(*moves)) : std::nullopt);
    if (!isSettled())
        return;
    if (table_->hasFollowUp() && (!moves || !moves->isEmpty())) {
        playback_.pause(0);
        emit changed();
    } else {
        offerChoices();
    }
}

void MatchController::setScript(const QStringList& moves) {
    if (auto* script = host_ ? host_->holder<ScriptSeat>(other(viewer_)) : nullptr)
        script->follow(notationsIn(moves));
    if (isSettled() && !moves.isEmpty()) {
        playback_.pause(0);
        emit changed();
    }
}

void MatchController::watch(const std::string& move) {
    if (auto* script = host_->holder<ScriptSeat>(host_->actor()))
        script->follow({move});
    advance();
}

void MatchController::setHighlights(const QStringList& spots) {
    if (std::exchange(highlights_, spots) != spots)
        emit highlightsChanged();
}

QStringList MatchController::portraits() const {
    return {lineup_.portrait(lineup_.seatOn(0)), lineup_.portrait(lineup_.seatOn(1))};
}

QString MatchController::nameOn(int side) const {
    return host_ ? lineup_.name(lineup_.seatOn(side)) : QString();
}

std::optional<PlayerView> MatchController::view() const {
    return host_ ? std::optional(host_->view(viewer_)) : std::nullopt;
}

bool MatchController::isSettled() const {
    return live_ && !playback_.isRunning() && !opponent_.isThinking() && !opponent_.advice() &&
           !host_->isMidMove();
}

QString MatchController::waitingFor() const {
    if (!live_ || host_->result() || plan_.spectator != kNobody || watchingAgain_)
        return {};
    const Seat actor = table_->view().actor();
    return actor == kNobody || lineup_.isPerson(actor) ? QString() : lineup_.name(actor);
}

QString MatchController::curtainFor() const {
    return curtain_ && isSettled() && !host_->result() ? lineup_.name(host_->actor()) : "";
}

bool MatchController::canConcede() const {
    return live_ && plan_.can.concede && !host_->result() && lineup_.isPerson(viewer_);
}

bool MatchController::isFinished() const {
    return host_ && host_->result() && !playback_.isRunning();
}

TableVerdict MatchController::verdict() const {
    return isFinished() ? narrator().verdict(*host_->result()) : TableVerdict{.winnerSide = -1};
}

} // namespace rr::app
