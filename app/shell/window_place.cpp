#include "app/shell/window_place.h"

#include "app/base/settings.h"
#include "app/shell/app.h"

#include <QGuiApplication>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace rr::app {
namespace {

constexpr QSize kUsualWindow(1366, 768);
/// The frame's size is unknown until the window shows. This leaves room for the usual ones.
constexpr QMargins kFrameRoom(4, 40, 4, 8);
/// Wayland does not tell where the desktop's panels are.
constexpr QMargins kPanelRoom(0, 0, 0, 48);
/// A window's new size and its new state come apart, in either order.
constexpr std::chrono::milliseconds kRest(500);

QRect roomOnScreen() {
    const QRect room = QGuiApplication::primaryScreen()->availableGeometry() - kFrameRoom;
    return QGuiApplication::platformName().startsWith(u"wayland") ? room - kPanelRoom : room;
}

} // namespace

WindowPlace::WindowPlace(Settings& settings, QSize imposed)
    : settings_(settings), remembers_(!imposed.isValid()), size_(imposed) {
    if (!remembers_)
        return;
    const QVariantMap stored = settings.value("window").toMap();
    const QSize last(stored["width"].toInt(), stored["height"].toInt());
    const QSize wanted = last.isEmpty() ? kUsualWindow : last.expandedTo(kSmallestWindow);
    size_ = wanted.boundedTo(roomOnScreen().size());
    // On a small screen, the desktop knows best how much room there is.
    states_.setFlag(Qt::WindowMaximized, stored.value("maximized", size_ != wanted).toBool());
    states_.setFlag(Qt::WindowFullScreen, stored["fullScreen"].toBool());
}

void WindowPlace::show(QWindow& window) {
    window_ = &window;
    window.setMinimumSize(kSmallestWindow.boundedTo(size_));
    window.setWindowStates(states_);
    window.setVisible(true);

    rest_.setSingleShot(true);
    rest_.setInterval(kRest);
    connect(&rest_, &QTimer::timeout, this, &WindowPlace::remember);
    const auto changed = [this] { rest_.start(); };
    connect(&window, &QWindow::widthChanged, this, changed);
    connect(&window, &QWindow::heightChanged, this, changed);
    connect(&window, &QWindow::windowStateChanged, this, changed);

    const auto* fullScreen =
        new QShortcut(Qt::Key_F11, &window, nullptr, nullptr, Qt::ApplicationShortcut);
    connect(fullScreen, &QShortcut::activated, this, [this] {
        remember();
        window_->setWindowStates(states_ ^ Qt::WindowFullScreen);
    });
}

void WindowPlace::leave() {
    remember();
    window_ = nullptr;
}

void WindowPlace::remember() {
    rest_.stop();
    if (window_ == nullptr)
        return;
    const Qt::WindowStates now = window_->windowStates();
    states_.setFlag(Qt::WindowFullScreen, now.testFlag(Qt::WindowFullScreen));
    // Some desktops report a full screen alone, whatever it will go back to.
    if (!now.testFlag(Qt::WindowFullScreen))
        states_.setFlag(Qt::WindowMaximized, now.testFlag(Qt::WindowMaximized));
    if (states_ == Qt::WindowNoState)
        size_ = window_->size();
    if (remembers_) {
        settings_.setValue("window",
                           QVariantMap{{"width", size_.width()},
                                       {"height", size_.height()},
                                       {"maximized", states_.testFlag(Qt::WindowMaximized)},
                                       {"fullScreen", states_.testFlag(Qt::WindowFullScreen)}});
    }
}

} // namespace rr::app
