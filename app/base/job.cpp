#include "app/base/job.h"

#include "app/base/problems.h"

#include <QPointer>
#include <QScopeGuard>
#include <QThread>

namespace rr::app {

int Job::threads() {
    return QThread::idealThreadCount();
}

void Job::start(const Work& work, QObject* owner) {
    stop_.request_stop();
    const auto reporting = [job = QPointer(this), work](const std::stop_token& stop,
                                                        const Deliver& deliver) {
        const auto ending = qScopeGuard([&] {
            deliver([job] {
                if (job)
                    job->setRunning(false);
            });
        });
        work(stop, [&](double progress, const std::function<void()>& show) {
            deliver([job, progress, show] {
                if (job)
                    job->setProgress(progress);
                if (show)
                    show();
            });
        });
    };
    stop_ = startInBackground(
        owner != nullptr ? owner : this, reporting,
        [&problems = problems()](const std::exception& error) { problems.reportThrown(error); });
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
