#pragma once

#include "engine/ai/player.h"
#include "network/seat_link.h"

#include <thread>

namespace rr::cli {

/// Plays a remote seat with a computer player. It takes as long over a hand with one move as over a
/// real choice, unless the other player can tell anyway. It grants no take-back.
class RemoteBot : public QObject {
public:
    /// Gives the net that was trained on those cards, or null.
    using NetFor = std::function<std::shared_ptr<const ai::Net>(const CardSet&)>;

    /// `netFor` serves a player with no net of its own, as a guest learns the cards only later.
    RemoteBot(net::SeatLink& link, ai::Player player, NetFor netFor);

private:
    using Clock = std::chrono::steady_clock;

    void consider(const remote::News& news);
    void think(int at, const PlayerView& view);

    net::SeatLink& link_;
    ai::Player player_;
    NetFor netFor_;
    Clock::duration longestThought_{};
    std::jthread thinker_;
};

} // namespace rr::cli
