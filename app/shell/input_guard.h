#pragma once

#include <QPointer>
#include <QQuickItem>

class QQuickWindow;

namespace rr::app {

/// Makes one gesture one action, all over a window. The second press of a double click reaches only
/// the item that took the first, and not even that one if its `repeats` property is false. A held
/// key repeats only where it moves, types, undoes or redoes.
class InputGuard : public QObject {
public:
    explicit InputGuard(QQuickWindow* window);
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Click {
        quint64 time = 0;
        QPointF place{};
        Qt::MouseButton button = Qt::NoButton;
        qsizetype openPopups = 0;
        QPointer<QQuickItem> receiver{};
    };

    [[nodiscard]] bool dropsPress(const QMouseEvent& press);
    [[nodiscard]] bool receiverWantsAnother(const QPointF& place) const;
    [[nodiscard]] bool dropsKey(const QKeyEvent& key) const;
    [[nodiscard]] qsizetype openPopups() const;

    QQuickWindow* window_;
    Click last_; ///< The last that was let through.
    bool droppingClick_ = false;
    QPointer<QQuickItem> keyReceiver_; ///< What had the focus when the last key went down.
};

} // namespace rr::app
