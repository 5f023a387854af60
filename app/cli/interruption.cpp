#include "app/cli/interruption.h"

#include <array>
#include <atomic>
#include <csignal>

namespace rr::cli {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

// A handler may do little more than set this, so a thread passes it on.
std::atomic<int> caughtSignal = 0;

/// A signal that is ignored, as under `nohup`, stays so.
void handleEndings(void (*handler)(int)) {
    for (const int ending : kEndingSignals) {
        if (std::signal(ending, handler) == SIG_IGN)
            std::signal(ending, SIG_IGN);
    }
}

void noteSignal(int number) {
    caughtSignal = number;
    handleEndings(SIG_DFL);
}

} // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& finished) {
          while (!finished.stop_requested() && caughtSignal == 0)
              std::this_thread::sleep_for(std::chrono::milliseconds(20));
          source_.request_stop();
      }) {
    handleEndings(noteSignal);
}

Interruption::~Interruption() {
    handleEndings(SIG_DFL);
}

int Interruption::exitStatus() {
    constexpr int kSignalledBase = 128;
    return kSignalledBase + caughtSignal;
}

} // namespace rr::cli
