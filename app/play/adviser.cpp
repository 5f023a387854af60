#include "app/play/adviser.h"

#include "app/base/card_sets.h"
#include "app/base/fresh_seed.h"
#include "app/base/problems.h"

#include <QThread>

#include <cmath>

namespace rr::app {
namespace {

/// Each decision of a turn is shorter than the last, so that any turn adds up to under 3 s.
constexpr int kFirstDecisionMillis = 290;
constexpr double kShortening = 0.9;
constexpr int kChampionThreads = 2;

} // namespace

Adviser::Adviser(QObject* parent) : Model(parent) {
    pool_.setMaxThreadCount(1);
    for (QTimer* timer : {&stopTimer_, &dueTimer_}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&stopTimer_, &QTimer::timeout, this, [this] { stop_.request_stop(); });
    connect(&dueTimer_, &QTimer::timeout, this, &Adviser::deliverWhenDue);
}

Adviser::~Adviser() {
    cancel();
}

std::optional<int> Adviser::millisFor(const ai::Player& player, int earlier) {
    const bool ownBudget = player.millis || player.iterations;
    if (ownBudget || std::ranges::count(ai::kLevels, player.level) == 0)
        return std::nullopt;
    return static_cast<int>(kFirstDecisionMillis * std::pow(kShortening, earlier));
}

void Adviser::ask(const PlayerView& view, ai::Player player, int earlier) {
    cancel();
    if (!player.net)
        player.net = cardSets().netFor(*view.cardSet());
    asked_ = view;
    stop_ = {};
    thinking_ = true;
    // A player with no clock is there to be measured or tested against, so it repeats itself.
    std::uint64_t seed = question_;
    if (const std::optional<int> millis = millisFor(player, earlier)) {
        seed = freshSeed();
        if (player.level == ai::Level::Champion)
            player.threads = std::min(QThread::idealThreadCount(), kChampionThreads);
        // Stopped early, the search has time to return before its move is due.
        stopTimer_.start(*millis * 3 / 4);
        dueTimer_.start(*millis);
    }
    work_ = startInBackground(
        this,
        [this, view, player, seed, stop = stop_.get_token()](const std::stop_token&,
                                                             const Deliver& deliver) {
            deliver([this, advice = ai::advise(view, player, seed, stop)] {
                advice_ = advice;
                deliverWhenDue();
            });
        },
        [this](const std::exception& error) {
            cancel();
            problems().reportThrown(error);
        },
        &pool_);
}

void Adviser::cancel() {
    ++question_;
    thinking_ = false;
    advice_.reset();
    work_.request_stop();
    stop_.request_stop();
    stopTimer_.stop();
    dueTimer_.stop();
}

void Adviser::deliverWhenDue() {
    if (!advice_ || dueTimer_.isActive())
        return;
    thinking_ = false;
    emit advised();
}

void ComputerSeat::receive(const std::vector<Step>& steps) {
    SeatHolder::receive(steps);
    const auto beginsTurn = [](const Step& step) {
        return step.event.type == EventType::TurnBegan;
    };
    if (steps.empty() || std::ranges::any_of(steps, beginsTurn))
        movesThisTurn_ = 0;
}

std::optional<Move> ComputerSeat::takeMove(const PlayerView& /*view*/) {
    const std::optional<ai::Advice> advice = adviser_.advice();
    if (!advice)
        return std::nullopt;
    adviser_.cancel();
    ++movesThisTurn_;
    return advice->chosen;
}

} // namespace rr::app
