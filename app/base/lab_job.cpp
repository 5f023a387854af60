#include "app/base/lab_job.h"

#include "app/base/language.h"
#include "app/base/problems.h"
#include "app/base/services.h"

#include <QThread>

namespace rr::app {

LabJob::~LabJob() {
    halt();
}

int LabJob::threads() {
    return QThread::idealThreadCount();
}

void LabJob::start(const Work& work) {
    halt();
    running_ = true;
    progress_ = 0;
    thread_ = std::jthread([this, work](const std::stop_token& stop) {
        const auto onUiThread = [this, &stop](const std::function<void()>& action) {
            QMetaObject::invokeMethod(this, [this, stop, action] {
                if (stop.stop_requested())
                    return;
                action();
                emit changed();
            });
        };
        try {
            work(stop, [&](double progress, const std::function<void()>& show) {
                onUiThread([this, progress, show] {
                    progress_ = progress;
                    if (show)
                        show();
                });
            });
        } catch (const std::exception& error) {
            onUiThread([why = inUiLanguage(sentence(causeOf(error)))] {
                Services::instance().get<Problems>().report(why);
            });
        }
        onUiThread([this] { running_ = false; });
    });
    emit changed();
}

void LabJob::cancel() {
    thread_.request_stop();
    if (std::exchange(running_, false))
        emit changed();
}

void LabJob::halt() {
    thread_.request_stop();
    if (thread_.joinable())
        thread_.join();
}

} // namespace rr::app
