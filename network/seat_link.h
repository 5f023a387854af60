#pragma once

#include "engine/remote/seat_client.h"
#include "network/reach.h"

#include <QObject>
#include <QTimer>

namespace rr::db {
class Worker;
}

namespace rr::net {

class LineSocket;
class RefereeServer;

/// Keeps one seat connected to its referee, which it first starts if this computer is the host. It
/// connects again by itself, and stores the ticket before it says or tells anything.
class SeatLink : public QObject {
    Q_OBJECT

public:
    /// For `mayMove`, see RefereeServer.
    SeatLink(db::Worker& database, remote::Ticket ticket, bool mayMove = false);
    ~SeatLink() override;

    /// May be a step ahead of what was stored and told. On `changed`, it is not.
    [[nodiscard]] const remote::SeatClient& seat() const { return client_; }
    /// Calls one of SeatClient's actions.
    template <class Action, class... Arguments>
    void act(Action action, Arguments&&... arguments) {
        (client_.*action)(std::forward<Arguments>(arguments)...);
        if (client_.hasWork())
            flush();
    }
    /// Why the referee is out of reach for now; empty if it is not, or not known to be.
    [[nodiscard]] const std::optional<Text>& trouble() const { return trouble_; }
    /// Whether the trouble is only that the host, who referees, has closed the match.
    [[nodiscard]] bool hostHasLeft() const { return trouble_ && hostHasLeft_; }

signals:
    void told(const rr::remote::News& news);
    void changed();
    /// It has stopped for good. `why` is in whole sentences.
    void failed(const rr::Text& why);

private:
    void startOwnReferee(bool mayMove);
    void dial();
    void greet();
    void receive(std::string_view line);
    void redial(Obstacle obstacle);
    void hangUp();
    void fail(const Text& why);
    void flush();
    void deliver(const remote::SeatClient::Work& work, int call);

    db::Worker& database_;
    remote::SeatClient client_;
    std::unique_ptr<RefereeServer> referee_;
    remote::Endpoint target_;
    LineSocket* socket_ = nullptr;
    int call_ = 0; ///< Counts the connections, so that no line meant for one goes to the next.
    int failedCalls_ = 0;
    bool isWorthWaitingFor_;
    bool hostHasLeft_ = false;
    bool hasFailed_ = false;
    int writes_ = 0;
    std::optional<Text> trouble_;
    QTimer redial_;
    QTimer heartbeat_;
};

} // namespace rr::net
