#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace rr::app {

/// Runs `job` on a pooled thread, then hands its result to `done` on the UI thread, unless
/// `context` is gone by then. The job must own all that it uses, and must not throw.
template <class Job, class Done>
void inBackground(QObject* context, const Job& job, const Done& done) {
    QThreadPool::globalInstance()->start([guard = QPointer(context), job, done] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [guard, done, result = job()] {
            if (guard)
                done(result);
        });
    });
}

} // namespace rr::app
