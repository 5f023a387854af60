#include "app/base/job.h"

#include <QScopeGuard>
#include <QThread>

namespace rr::app {

int Job::threads() {
    return QThread::idealThreadCount();
}

void Job::start(const Work& work) {
    stop_.request_stop();
    stop_ = offThread([this, work](const std::stop_token& stop, const Deliver& deliver) {
        const auto ending = qScopeGuard([&] { deliver([this] { setRunning(false); }); });
        work(stop, [&](double progress, const std::function<void()>& show) {
            deliver([this, progress, show] {
                setProgress(progress);
                if (show)
                    show();
            });
        });
    });
    setProgress(0);
    setRunning(true);
}

void Job::cancel() {
    stop_.request_stop();
    setRunning(false);
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        emit runningChanged();
}

void Job::setProgress(qreal progress) {
    if (std::exchange(progress_, progress) != progress)
        emit progressChanged();
}

} // namespace rr::app
