#include "app/cli/remote_loop.h"

#include "network/reach.h"

namespace rr::cli {

void RemoteLoop::run(std::unique_ptr<QObject> speaker) {
    const QObject scope;
    const auto stop = [&](const std::string& why) {
        speaker.reset();
        fail(why);
    };
    for (const auto signal :
         {&db::Worker::openFailed, &db::Worker::heldInMemory, &db::Worker::failed})
        connect(&database_, signal, &scope, [&](const db::Error& error) { stop(error.what()); });
    connect(&database_, &db::Worker::replaced, &scope,
            [&] { stop("another program has replaced the data; run the command again"); });
    exec();
    if (failure_)
        throw InputError(*failure_);
}

void RemoteLoop::fail(const std::string& why) {
    failure_ = failure_.value_or(why);
    quit();
}

void RemoteLoop::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        fail(error.what());
    }
}

void Listening::declare(const Command& command, const std::string& usualPort) {
    command
        .custom(
            "--bind", "The address to listen on: 127.0.0.1 by default, 0.0.0.0 for every one",
            [this](const std::string& text) { bind = text == "localhost" ? net::kLoopback : text; })
        .shownAs("ADDRESS");
    command.number("--port", port, 0, UINT16_MAX, usualPort + " by default; 0 is any free one");
    command
        .custom("--advertise", "The address that others use, if a router stands in between",
                [this](const std::string& text) { advertised = remote::Endpoint::parse(text); })
        .shownAs("HOST[:PORT]");
}

} // namespace rr::cli
