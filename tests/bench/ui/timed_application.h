#pragma once

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QThread>

#include <functional>

namespace rr::app {

/// Times each event that the UI thread handles, less what the scene graph takes to draw.
/// Bindings, animations, layouts and loading pictures all count.
class TimedApplication : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    /// While `counts` is set, each event's length in milliseconds goes to `lengths` if it holds.
    std::function<bool()> counts;
    std::vector<double> lengths;

    void leaveOutRendering(QQuickWindow* window) {
        connect(window, &QQuickWindow::beforeSynchronizing, window, [this] { frame_.start(); });
        connect(window, &QQuickWindow::afterFrameEnd, window, [this] {
            if (frame_.isValid())
                rendering_ += frame_.nsecsElapsed();
            frame_.invalidate();
        });
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || nested_ || !counts)
            return QGuiApplication::notify(receiver, event);

        const bool counted = counts();
        nested_ = true;
        rendering_ = 0;
        QElapsedTimer clock;
        clock.start();
        const bool handled = QGuiApplication::notify(receiver, event);
        if (counted)
            lengths.push_back(static_cast<double>(clock.nsecsElapsed() - rendering_) / 1e6);
        nested_ = false;
        return handled;
    }

private:
    QElapsedTimer frame_;
    qint64 rendering_ = 0;
    bool nested_ = false;
};

} // namespace rr::app
