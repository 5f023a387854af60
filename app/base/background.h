#pragma once

#include <QObject>

#include <functional>
#include <stop_token>

class QThreadPool;

// The one way to work off the UI thread, but for the database's own worker.
namespace rr::app {

/// Has an action run on the UI thread, in order, unless the work was stopped by then.
using Deliver = std::function<void(std::function<void()>)>;
/// Must own all that it uses, and return soon after a stop.
using BackgroundWork = std::function<void(const std::stop_token& stop, const Deliver& deliver)>;
using OnFailure = std::function<void(const std::exception& error)>;

/// Runs `work` on a thread of `pool`, or of Qt's own. What it throws goes to `failed`, on the UI
/// thread. It is stopped by the source that is returned, or when `owner` goes.
std::stop_source startInBackground(QObject* owner, BackgroundWork work, OnFailure failed,
                                   QThreadPool* pool = nullptr);

} // namespace rr::app
