#include "app/shell/session.h"

#include "app/shell/app.h"

#include <QDir>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QSessionManager>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace rr::app {
namespace {

/// A signal handler may do little more than write to a pipe.
std::array<int, 2> signalPipe{-1, -1};

void passSignalOn(int) {
    const int interrupted = errno;
    [[maybe_unused]] const auto written = ::write(signalPipe[1], "!", 1);
    errno = interrupted;
}

} // namespace

void quitOnSignals() {
    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, qApp);
    // Unlike quit(), exit() cannot be refused by the window.
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });

    struct sigaction action{};
    action.sa_handler = passSignalOn;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    ::sigaction(SIGTERM, &action, nullptr);
    ::sigaction(SIGINT, &action, nullptr);
    // nohup has asked that this one be ignored. A closing terminal may send it twice.
    action.sa_flags = SA_RESTART;
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        ::sigaction(SIGHUP, &action, nullptr);
}

void joinDesktopSession(App& app, const QString& dataFolder) {
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, qApp,
                     [&app](QSessionManager& desktop) {
                         if (!app.holdsWork() || !desktop.allowsInteraction())
                             return;
                         // The window refuses, and asks what to do.
                         app.window()->close();
                         app.window()->requestActivate();
                         desktop.cancel();
                     });
    QObject::connect(qApp, &QGuiApplication::saveStateRequest, qApp,
                     [folder = QDir(dataFolder).absolutePath()](QSessionManager& desktop) {
                         desktop.setRestartCommand(
                             {QCoreApplication::applicationFilePath(), "-session",
                              desktop.sessionId() + '_' + desktop.sessionKey(), "--data-dir",
                              folder});
                     });
}

} // namespace rr::app
