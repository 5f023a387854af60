#pragma once

#include "app/base/model.h"

namespace rr::app {

/// One piece of long work at a time, off the UI thread, with progress and cancel.
class Job : public rr::app::Model {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A model starts it")
    Q_PROPERTY(bool running READ running NOTIFY runningChanged)
    /// From 0 to 1.
    Q_PROPERTY(qreal progress READ progress NOTIFY progressChanged)

public:
    /// Tells the progress, and has `show` run on the UI thread unless the job is cancelled by then.
    using Report = std::function<void(double progress, const std::function<void()>& show)>;
    /// Must own all that it uses, and return soon after `stop`. What it throws is shown to the
    /// user.
    using Work = std::function<void(const std::stop_token& stop, const Report& report)>;

    using Model::Model;

    /// One for each core.
    static int threads();

    /// Cancels the work in progress. The new work ends with this model, or with `owner` if given.
    void start(const Work& work, QObject* owner = nullptr);
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] qreal progress() const { return progress_; }

signals:
    void runningChanged();
    void progressChanged();

private:
    void setRunning(bool running);
    void setProgress(qreal progress);

    bool running_ = false;
    qreal progress_ = 0;
    std::stop_source stop_;
};

} // namespace rr::app
