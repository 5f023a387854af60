#include "app/base/background.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace rr::app {
namespace {

using UiAction = std::function<void()>;

void tellFailure(const std::exception_ptr& thrown, const OnFailure& failed) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
        failed(error);
    }
}

} // namespace

std::stop_source startInBackground(QObject* owner, BackgroundWork work, OnFailure failed,
                                   QThreadPool* pool) {
    std::stop_source source;
    // A watcher that dies with its owner, where QFuture::then would assert.
    auto* watcher = new QFutureWatcher<UiAction>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, owner,
                     [watcher, source](int index) {
                         if (!source.stop_requested())
                             watcher->resultAt(index)();
                     });
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    QObject::connect(watcher, &QObject::destroyed, [source]() mutable { source.request_stop(); });

    if (pool == nullptr) {
        // Room for a few long jobs, so that a save never waits behind them.
        constexpr int kFewestThreads = 8;
        pool = QThreadPool::globalInstance();
        pool->setMaxThreadCount(std::max(kFewestThreads, pool->maxThreadCount()));
    }
    watcher->setFuture(
        QtConcurrent::run(pool, [work = std::move(work), failed = std::move(failed),
                                 stop = source.get_token()](QPromise<UiAction>& promise) {
            try {
                work(stop, [&promise](UiAction action) { promise.addResult(std::move(action)); });
            } catch (const std::exception&) {
                promise.addResult(
                    [failed, thrown = std::current_exception()] { tellFailure(thrown, failed); });
            }
        }));
    return source;
}

} // namespace rr::app
