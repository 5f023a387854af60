#pragma once

#include "app/shell/app.h"

#include "app/base/services.h"

#include <QPoint>
#include <QTemporaryDir>

#include <functional>

class QQuickItem;

namespace rr::app {

/// Runs the real app on a scratch data folder, and works it with mouse and key events. Items go by
/// their objectName. A step that cannot be done throws std::runtime_error, naming the item.
class UiDriver {
public:
    static constexpr int kPatienceMs = 30'000;

    /// Testing the list models takes time, which a benchmark would count.
    enum class Models { Trusted, Tested };

    /// With an edition, a new data folder starts as that of someone who chose it for both games.
    explicit UiDriver(Models models = Models::Trusted, std::optional<Edition> chosen = {})
        : models_(models), chosen_(chosen) {}

    /// In English, at 1366x768, muted and with reduced motion.
    [[nodiscard]] Launch usualLaunch() const;
    void start(const Launch& launch);
    /// Quits, and starts again on the same folder.
    void restart() { start(usualLaunch()); }
    void quit();
    /// The next start is on an empty data folder.
    void useNewFolder() { folder_ = QTemporaryDir(); }

    [[nodiscard]] QQuickWindow* window() const { return app_->window(); }
    [[nodiscard]] Services& services() const { return app_->services(); }
    [[nodiscard]] QString dataDir() const { return folder_.path(); }

    void open(const QString& screen, const QVariantMap& properties = {});
    /// Waits for the screen, the database and the layouts.
    void settle();
    /// Runs the event loop until the condition holds; false if it never does.
    static bool waitFor(const std::function<bool()>& condition, int patienceMs = kPatienceMs);

    /// Waits for a visible item of that name. With several, the one in the topmost sheet wins.
    QQuickItem* find(const QString& name);
    /// The visible items of that name, now. A name that ends in * is a prefix.
    [[nodiscard]] QList<QQuickItem*> findAll(const QString& name) const;
    [[nodiscard]] bool shown(const QString& name) const { return !findAll(name).isEmpty(); }
    /// The item's `text` property.
    std::string textOf(const QString& name);

    void click(QQuickItem* item, Qt::MouseButton button = Qt::LeftButton);
    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(const QString& name);
    void hover(QQuickItem* item);
    void drag(QQuickItem* from, QQuickItem* to);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier);
    /// Keeps the key down until it has repeated three times.
    void hold(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier);
    void type(const QString& text);
    /// Presses Tab until that item, or one inside it, has the focus.
    void tabTo(const QString& name);

    /// Saves the window as a PNG, to look at.
    void snapshot(const QString& path);

private:
    QPoint centreOf(QQuickItem* item);
    void layOut();

    Models models_;
    std::optional<Edition> chosen_;
    QTemporaryDir folder_;
    std::unique_ptr<App> app_;
};

} // namespace rr::app
