#include "app/play/thinker.h"

#include "app/base/fresh_seed.h"
#include "app/base/services.h"

#include <cmath>

namespace rr::app {
namespace {

/// Each decision of a turn is shorter than the last, so that any turn adds up to under 3 s.
constexpr int kFirstDecisionMillis = 290;
constexpr double kShortening = 0.9;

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

std::optional<int> Thinker::millisFor(const ai::Player& player, int earlier) {
    const bool ownBudget = player.millis || player.iterations;
    if (ownBudget || std::ranges::count(ai::kLevels, player.level) == 0)
        return std::nullopt;
    return static_cast<int>(kFirstDecisionMillis * std::pow(kShortening, earlier));
}

void Thinker::ask(const PlayerView& view, ai::Player player, int earlier) {
    cancel();
    if (!player.net)
        player.net = Services::instance().netFor(*view.cardSet());
    stop_ = {};
    thinking_ = true;
    // A player with no clock is there to be measured or tested against, so it repeats itself.
    std::uint64_t seed = question_;
    if (const std::optional<int> millis = millisFor(player, earlier)) {
        seed = freshSeed();
        // Stopped early, the search has time to return before its move is due.
        stopTimer_.start(*millis * 3 / 4);
        dueTimer_.start(*millis);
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
