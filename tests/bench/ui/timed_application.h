#pragma once

#include <QGuiApplication>
#include <QQuickWindow>
#include <QThread>

#include <chrono>
#include <ctime>
#include <functional>

namespace rr::app {

/// Milliseconds on the wall, and of this thread's own CPU time, which other programs cannot swell.
struct Times {
    double wall = 0;
    double cpu = 0;

    static Times now() {
        const std::chrono::duration<double, std::milli> wall =
            std::chrono::steady_clock::now().time_since_epoch();
#ifdef CLOCK_THREAD_CPUTIME_ID
        timespec cpu{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
        return {wall.count(),
                1e3 * static_cast<double>(cpu.tv_sec) + 1e-6 * static_cast<double>(cpu.tv_nsec)};
#else
        return {wall.count(), wall.count()};
#endif
    }

    Times operator-(const Times& other) const { return {wall - other.wall, cpu - other.cpu}; }
};

/// Times each event that the UI thread handles, less what the scene graph takes to draw.
/// Bindings, animations, layouts and loading pictures all count.
class TimedApplication : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    /// While this is set, each event that begins when it holds adds to `lengths`.
    std::function<bool()> counts;
    std::vector<Times> lengths;

    void leaveOutRendering(QQuickWindow* window) {
        connect(window, &QQuickWindow::beforeSynchronizing, window,
                [this] { frameStart_ = Times::now(); });
        connect(window, &QQuickWindow::afterFrameEnd, window, [this] {
            if (frameStart_)
                eventStart_ = Times::now() - (*frameStart_ - eventStart_);
            frameStart_.reset();
        });
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || nested_ || !counts)
            return QGuiApplication::notify(receiver, event);

        const bool counted = counts();
        nested_ = true;
        eventStart_ = Times::now();
        const bool handled = QGuiApplication::notify(receiver, event);
        if (counted)
            lengths.push_back(Times::now() - eventStart_);
        nested_ = false;
        return handled;
    }

private:
    Times eventStart_; ///< Moved on by the length of each frame drawn since.
    std::optional<Times> frameStart_;
    bool nested_ = false;
};

} // namespace rr::app
