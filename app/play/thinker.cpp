#include "app/play/thinker.h"

#include <QRandomGenerator>

namespace rr::app {
namespace {

/// More than any level's own budget.
constexpr int kDecisionMillis = 400;
/// The search is stopped this long before its move is due, which gives it time to return.
constexpr int kStopMarginMillis = 50;

} // namespace

Thinker::Thinker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    for (QTimer* timer : {&stopTimer_, &dueTimer_}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&stopTimer_, &QTimer::timeout, this, [this] { stop_.request_stop(); });
    connect(&dueTimer_, &QTimer::timeout, this, &Thinker::deliverWhenDue);
}

Thinker::~Thinker() {
    cancel();
}

int Thinker::millisFor(const ai::Player& player) {
    const bool ownBudget = player.millis || player.iterations;
    return ownBudget || std::ranges::count(ai::kLevels, player.level) == 0 ? 0 : kDecisionMillis;
}

void Thinker::ask(const PlayerView& view, const ai::Player& player) {
    cancel();
    stop_ = {};
    thinking_ = true;
    // A player with no clock is there to be measured or tested against, so it repeats itself.
    std::uint64_t seed = question_;
    if (const int millis = millisFor(player); millis > 0) {
        seed = QRandomGenerator::global()->generate64() & kMaxSeed;
        stopTimer_.start(millis - kStopMarginMillis);
        dueTimer_.start(millis);
    }
    pool_.start([this, view, player, seed, stop = stop_.get_token(), question = question_] {
        const ai::Advice advice = ai::advise(view, player, seed, stop);
        const auto receive = [this, advice, question] {
            if (question != question_)
                return;
            advice_ = advice;
            deliverWhenDue();
        };
        QMetaObject::invokeMethod(this, receive, Qt::QueuedConnection);
    });
}

void Thinker::cancel() {
    ++question_;
    thinking_ = false;
    advice_.reset();
    stop_.request_stop();
    stopTimer_.stop();
    dueTimer_.stop();
}

void Thinker::deliverWhenDue() {
    if (!advice_ || dueTimer_.isActive())
        return;
    const ai::Advice advice = *advice_;
    cancel();
    emit advised(advice);
}

} // namespace rr::app
