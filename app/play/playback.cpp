#include "app/play/playback.h"

#include "app/base/settings.h"
#include "app/play/affinage/endgame.h"

namespace rr::app {
namespace {

/// One's own cards need no time to be read, so those steps are short.
int millisOf(const Step& step) {
    const Event& event = step.event;
    const bool own = event.player == step.view.seat();
    switch (event.type) {
    case EventType::TurnBegan: return 620;
    case EventType::Drew: return own ? 150 : 70;
    case EventType::Played: return own ? 60 : 850;
    case EventType::Spat: return own ? 200 : 650;
    case EventType::Discarded: return own && event.cause == Cause::None ? 200 : 800;
    case EventType::SetAside: return own ? 120 : 0;
    case EventType::Kept: return own ? 200 : 900;
    case EventType::AbilityActed: return 520;
    case EventType::TimeFlowed: return 120;
    case EventType::PhaseBegan: return 0;
    case EventType::CheeseGained: return 240;
    case EventType::Placed:
    case EventType::ChiefMoved: return own ? 240 : 380;
    case EventType::Advanced: return event.cause == Cause::Time ? 220 : 320;
    case EventType::Changed:
        return event.cause == Cause::Time ? 0 : event.cause == Cause::Aura ? 120 : 380;
    case EventType::Rewound:
    case EventType::Unsealed: return 260;
    case EventType::Hit: return 460 + 50 * std::min(event.amount, 4);
    case EventType::Fell: return fellsLastChief(step) ? 1900 : 560;
    case EventType::Damaged: return 560;
    case EventType::Punched: return 320;
    case EventType::NextPunchChanged: return event.amount > 0 ? 400 : 0;
    case EventType::Revealed:
    case EventType::TurnSkipped:
    case EventType::SkipOrdered:
    case EventType::Fatigued:
    case EventType::CardStolen:
    case EventType::RoundBegan: return 900;
    case EventType::RoundEnded: return 1300;
    case EventType::MatchEnded:
        return step.view.result().value_or(Result{}).by == Ending::Knockout ? 2600 : 1300;
    default: return 400;
    }
}

} // namespace

Playback::Playback(QObject* parent) : Model(parent) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Playback::showNext);
}

void Playback::play(const std::vector<Step>& steps, Bell bell) {
    bell_ = bell;
    held_ = false;
    steps_.assign(steps.begin(), steps.end());
    pause(0);
}

void Playback::pause(int millis) {
    running_ = true;
    timer_.start(qRound(millis / settings().speed()));
}

void Playback::skip() {
    if (!running_)
        return;
    if (held_)
        return showNext();
    for (; !steps_.empty(); steps_.pop_front()) {
        if (holdsAtNext())
            return showNext();
        emit skipped(steps_.front());
    }
    stop();
    emit finished();
}

void Playback::stop() {
    steps_.clear();
    timer_.stop();
    running_ = false;
    held_ = false;
}

bool Playback::holdsAtNext() const {
    return bell_ == Bell::Hold && steps_.front().event.type == EventType::RoundEnded &&
           steps_.back().event.type != EventType::MatchEnded;
}

void Playback::showNext() {
    held_ = false; // A far host's steps may end on the bell.
    for (; !steps_.empty() && isPastCaring(steps_.front()); steps_.pop_front())
        emit skipped(steps_.front());
    if (steps_.empty())
        return skip();
    held_ = holdsAtNext();
    const Step step = steps_.front();
    steps_.pop_front();
    const int millis = qRound(millisOf(step) / settings().speed());
    held_ ? timer_.stop() : timer_.start(millis);
    emit shown(step, millis);
}

} // namespace rr::app
