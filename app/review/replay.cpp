#include "app/review/replay.h"

#include "app/base/settings.h"

namespace rr::app {
namespace {

/// Between two moves that are shown in a row.
constexpr int kBreathMillis = 450;

} // namespace

void Replay::begin() {
    match_.attach(services());
    breath_.setSingleShot(true);
    connect(&breath_, &QTimer::timeout, this, &Replay::advance);
    connect(&match_, &MatchController::rested, this, &Replay::rest);
    connect(&settings(), &Settings::languageChanged, this, [this] { seek(position_); });
}

void Replay::open(qint64 id, const QString& key, int position) {
    openStoredMatch(services(), this, id, key, [this, position](const StoredMatchPtr& stored) {
        stored_ = stored;
        loading_ = false;
        if (stored_)
            viewer_ = lineup().seatOn(0);
        seek(position);
        emit opened();
    });
}

void Replay::show() {
    breath_.stop();
    line_.clear();
    inVariation_ = false;
    match_.open({.set = stored_->saved.set,
                 .record = stored_->upTo(position_),
                 .can = kGuided,
                 .spectator = viewer_,
                 .notNow = tr("This is a replay. Take over to play from here.")});
    emit changed();
}

void Replay::seek(int position) {
    if (!stored_)
        return;
    playing_ = false;
    position_ = std::clamp(position, 0, length());
    show();
}

void Replay::step() {
    if (inVariation_)
        show();
    playing_ = false;
    advance();
}

void Replay::advance() {
    if (!stored_)
        return;
    match_.skip();
    breath_.stop();
    if (!line_.empty()) {
        match_.watch(line_.front());
        line_.pop_front();
    } else if (!inVariation_ && position_ < length()) {
        match_.watch(stored_->saved.record.moves[position_++]);
    }
    emit changed();
}

void Replay::rest() {
    const Match now = Match::replay(stored_->saved.set, match_.record());
    otherHand_ = cardsToShow(now.cardSet(), handOf(now.view(other(viewer_))));
    emit handChanged();
    if (!inVariation_ && position_ == length()) {
        playing_ = false;
        // A concession is no move, so watching the moves does not reach it.
        if (now.result() != stored_->saved.record.result)
            show();
        emit changed();
    }
    if (playing_ || !line_.empty())
        breath_.start(qRound(kBreathMillis / settings().speed()));
}

void Replay::jumpTurn(int direction) {
    if (length() == 0)
        return;
    const std::vector<int>& turns = stored_->turns;
    const auto target =
        direction > 0 ? std::ranges::upper_bound(turns, turns[std::min(position_, length() - 1)])
                      : std::ranges::lower_bound(turns, turns[std::max(position_ - 1, 0)]);
    seek(static_cast<int>(target - turns.begin()));
}

void Replay::setPlaying(bool playing) {
    if (playing && (inVariation_ || position_ == length()))
        seek(inVariation_ ? position_ : 0);
    playing_ = playing && length() > 0;
    breath_.stop();
    if (playing_ && match_.isSettled())
        advance();
    emit changed();
}

void Replay::setSide(int side) {
    if (!stored_ || side == this->side())
        return;
    viewer_ = other(viewer_);
    show();
}

void Replay::showLine(const review::Variation& line) {
    seek(position_);
    inVariation_ = true;
    line_.assign(line.begin(), line.end());
    emit changed();
}

TableRequest Replay::takeOver() const {
    return {BranchedMatch{matchId(), match_.record().moves, viewer_}};
}

} // namespace rr::app
