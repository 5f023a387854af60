#pragma once

#include <QObject>
#include <QQmlEngine>

#include <functional>
#include <thread>

namespace rr::app {

/// One piece of long work at a time, on a thread of its own, with progress and cancel.
class LabJob : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool running READ running NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)

public:
    /// Tells the progress, and has `show` run on the UI thread unless the job is cancelled by then.
    using Report = std::function<void(double progress, const std::function<void()>& show)>;
    /// Must own all that it uses, and return soon after `stop`. What it throws is shown to the
    /// user.
    using Work = std::function<void(const std::stop_token& stop, const Report& report)>;

    using QObject::QObject;
    ~LabJob() override;

    /// One for each core.
    static int threads();

    /// Cancels the work in progress.
    void start(const Work& work);
    Q_INVOKABLE void cancel();

    [[nodiscard]] bool running() const { return running_; }
    [[nodiscard]] qreal progress() const { return progress_; }

signals:
    void changed();

private:
    void halt();

    bool running_ = false;
    qreal progress_ = 0;
    std::jthread thread_;
};

} // namespace rr::app
