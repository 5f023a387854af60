#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/io.h"
#include "app/cli/remote_loop.h"
#include "app/cli/user_data.h"
#include "network/identity.h"
#include "network/reach.h"
#include "network/referee_server.h"

namespace rr::cli {
namespace {

int runServer(UserData& user, const Listening& options) {
    db::RemoteStore& store = user.open().remote();
    const std::optional<remote::RefereeIdentity> earlier = store.serverIdentity();
    remote::RefereeIdentity identity = earlier ? *earlier : net::newIdentity({});
    identity.bound.host = options.bind.value_or(net::kLoopback);
    // Of the free ports, the one that it had before keeps its invitations good.
    const int port = options.port.value_or(remote::kUsualPort);
    if (port != 0)
        identity.bound.port = port;

    RemoteLoop loop(user.folder());
    auto server = std::make_unique<net::RefereeServer>(loop.database(), db::RemoteStore::kServer,
                                                       identity, port == 0);
    QObject::connect(server.get(), &net::RefereeServer::failed,
                     [&](const Text& why) { loop.fail(why.in("en")); });
    QObject::connect(server.get(), &net::RefereeServer::listening, [&, started = server.get()] {
        loop.attempt([&] {
            store.keepServerIdentity(started->identity());
            print(net::addressOf(started->identity(), options.advertised)
                      .text(remote::Invitation::Kind::Server) +
                  '\n');
            flushResults();
        });
    });
    const Interruption interruption;
    const std::stop_callback onSignal(interruption.token(), [&] {
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.run(std::move(server));
    return kSuccess;
}

} // namespace

void declareServe(const Command& program) {
    auto& options = program.keep<Listening>();
    options.declare(program.add("serve", "Referees matches between friends; prints its address",
                                runServer, options),
                    std::to_string(remote::kUsualPort));
}

} // namespace rr::cli
