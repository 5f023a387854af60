#pragma once

#include <QSize>
#include <QTimer>

class QWindow;

namespace rr::app {

class Settings;

/// The window's size, and whether it is maximised or fills the screen, from one run to the next.
class WindowPlace : public QObject {
public:
    /// A valid `imposed` size holds for this run only.
    WindowPlace(Settings& settings, QSize imposed);

    [[nodiscard]] QSize size() const { return size_; }
    /// Shows the window as it was left, and follows it from then on.
    void show(QWindow& window);
    /// Call it before the window goes.
    void leave();

private:
    void remember();

    Settings& settings_;
    bool remembers_;
    QSize size_; ///< When it is neither maximised nor full screen.
    Qt::WindowStates states_;
    QWindow* window_ = nullptr;
    QTimer rest_;
};

} // namespace rr::app
