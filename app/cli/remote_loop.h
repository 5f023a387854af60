#pragma once

#include "app/cli/command.h"
#include "database/worker.h"
#include "engine/remote/invitation.h"

#include <QEventLoop>

namespace rr::cli {

/// The event loop and the database of a command that waits on the network.
class RemoteLoop : public QEventLoop {
public:
    /// The folder is one that UserData has opened.
    explicit RemoteLoop(const QString& folder) : database_(folder) {}

    db::Worker& database() { return database_; }
    /// Until quit() or fail(). `speaker` is destroyed the moment that the disk refuses a write, so
    /// that it confirms nothing unsaved. Throws InputError after a failure.
    void run(std::unique_ptr<QObject> speaker);
    void fail(const std::string& why);
    /// `action` may throw.
    void attempt(const std::function<void()>& action);

private:
    db::Worker database_;
    std::optional<std::string> failure_;
};

/// Where a referee listens, and what it tells others.
struct Listening {
    std::optional<std::string> bind;
    std::optional<int> port;
    remote::Endpoint advertised;

    void declare(const Command& command, const std::string& usualPort);
};

} // namespace rr::cli
