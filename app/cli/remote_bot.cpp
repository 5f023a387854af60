#include "app/cli/remote_bot.h"

#include "engine/ai/levels.h"

#include <QRandomGenerator>

namespace rr::cli {
namespace {

/// Keeps the fastest players within the referee's rate.
constexpr std::chrono::milliseconds kShortestMove(1000 / remote::kMessagesPerSecond);

std::chrono::milliseconds timeAllowedTo(const ai::Player& player, GameId game) {
    const bool hasOwnBudget = !player.iterations && player.level <= ai::Level::Champion;
    return std::chrono::milliseconds(
        player.millis.value_or(hasOwnBudget ? ai::styleOf(game, player.level).millis : 0));
}

} // namespace

RemoteBot::RemoteBot(net::SeatLink& link, ai::Player player, NetFor netFor)
    : link_(link), player_(std::move(player)), netFor_(std::move(netFor)) {
    connect(&link_, &net::SeatLink::told, this, &RemoteBot::consider);
    connect(&link_, &net::SeatLink::changed, this, [this] {
        if (link_.seat().company().friendAsksBack)
            link_.act(&remote::SeatClient::answerBack, false);
    });
}

void RemoteBot::consider(const remote::News& news) {
    if (const auto* arrived = std::get_if<remote::Arrived>(&news))
        think(arrived->position.at, arrived->position.view);
    else if (const auto* moved = std::get_if<remote::Moved>(&news))
        think(moved->at, moved->view);
}

void RemoteBot::think(int at, const PlayerView& view) {
    thinker_ = {};
    if (view.actor() != view.seat())
        return;
    if (!player_.net)
        player_.net = netFor_(*view.cardSet());
    const Clock::time_point began = Clock::now();
    const auto offer = [this, at, view, began](const std::string& move, Clock::duration thought) {
        longestThought_ = std::max<Clock::duration>(
            {longestThought_, thought, timeAllowedTo(player_, view.cardSet()->game())});
        const Clock::duration pace = std::max<Clock::duration>(
            kShortestMove, remote::hasOpenlyForcedMove(view) ? Clock::duration() : longestThought_);
        const auto rest = std::chrono::ceil<std::chrono::milliseconds>(began + pace - Clock::now());
        QTimer::singleShot(std::max(rest, {}), Qt::PreciseTimer, this,
                           [this, at, move] { link_.act(&remote::SeatClient::move, at, move); });
    };
    thinker_ = std::jthread([this, view, began, offer](const std::stop_token& stop) {
        const std::uint64_t seed = QRandomGenerator::system()->generate64();
        const std::string move = ai::advise(view, player_, seed, stop).move;
        if (!stop.stop_requested())
            QMetaObject::invokeMethod(
                this, [offer, move, thought = Clock::now() - began] { offer(move, thought); });
    });
}

} // namespace rr::cli
