#pragma once

#include <stop_token>
#include <thread>

namespace rr::cli {

/// While it lasts, Ctrl-C, SIGTERM and SIGHUP ask long work to stop, so that it can keep what it
/// has. A second signal ends the program as usual.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }
    /// As a shell reports a program that this signal ended.
    [[nodiscard]] static int exitStatus();

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace rr::cli
