#pragma once

#include "engine/remote/ticket.h"

#include <QObject>

namespace rr::db {
class Worker;
}

namespace rr::net {

/// Runs a referee on a port, and keeps its matches in the database. A reply is sent only once all
/// that it tells is on the disk; the changes that come meanwhile share the next write.
class RefereeServer : public QObject {
    Q_OBJECT

public:
    struct Limits {
        std::size_t matches;
        std::size_t connections;
    };
    /// 900 leaves room under the usual limit of 1,024 open files.
    static constexpr Limits kServerLimits{.matches = 2000, .connections = 900};
    static constexpr Limits kHostLimits{.matches = 1, .connections = 32};

    /// `name` is RemoteStore::kServer, or the id of the ticket whose match this hosts. It listens
    /// where the identity says or, if that port is taken and it `mayMove`, on any free one.
    RefereeServer(db::Worker& database, const QString& name, remote::RefereeIdentity identity,
                  bool mayMove);
    ~RefereeServer() override;

    /// With the port that it listens on.
    [[nodiscard]] const remote::RefereeIdentity& identity() const;

signals:
    void listening();
    /// It could not start, or could not store a change, and has stopped for good.
    void failed(const rr::Text& why);

private:
    class Door;
    std::unique_ptr<Door> door_;
};

} // namespace rr::net
