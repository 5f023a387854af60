#include "app/shell/input_guard.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>

namespace rr::app {

InputGuard::InputGuard(QQuickWindow* window) : QObject(window), window_(window) {
    // Not on the window: newer Qt closes a sheet from a filter there, which would come first.
    QCoreApplication::instance()->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (watched != window_)
        return false;
    bool drops = false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        drops = droppingClick_ = dropsPress(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonDblClick: drops = droppingClick_; break;
    case QEvent::MouseButtonRelease:
        drops = std::exchange(droppingClick_, false);
        if (const auto* release = static_cast<QMouseEvent*>(event); !drops)
            last_.receiver =
                qobject_cast<QQuickItem*>(release->exclusiveGrabber(release->points().first()));
        break;
    // Accepting a ShortcutOverride keeps the key from the shortcuts.
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->isAutoRepeat())
            drops = dropsKey(*key);
        else if (event->type() != QEvent::KeyRelease)
            keyReceiver_ = window_->activeFocusItem();
        break;
    }
    default: break;
    }
    if (drops)
        event->accept();
    return drops;
}

bool InputGuard::dropsPress(const QMouseEvent& press) {
    const QStyleHints* hints = QGuiApplication::styleHints();
    const bool follows =
        press.button() == last_.button &&
        press.timestamp() - last_.time < static_cast<quint64>(hints->mouseDoubleClickInterval()) &&
        (press.position() - last_.place).manhattanLength() <= hints->startDragDistance();
    if (follows && !receiverWantsAnother(press.position()))
        return true;
    last_ = {press.timestamp(), press.position(), press.button(), openPopups()};
    return false;
}

bool InputGuard::receiverWantsAnother(const QPointF& place) const {
    const QQuickItem* item = last_.receiver;
    if (item == nullptr || item->window() != window_ || !item->isVisible() ||
        !item->contains(item->mapFromScene(place)) || openPopups() != last_.openPopups)
        return false;
    // A list holds the pointer for whichever row is under it.
    if (item->inherits("QQuickFlickable"))
        return false;
    const QVariant repeats = item->property("repeats");
    return !repeats.isValid() || repeats.toBool();
}

bool InputGuard::dropsKey(const QKeyEvent& key) const {
    const QQuickItem* focus = window_->activeFocusItem();
    const bool stayed = focus != nullptr && focus == keyReceiver_;
    const bool inParagraph = stayed && focus->inherits("QQuickTextEdit");
    const bool inText = inParagraph || (stayed && focus->inherits("QQuickTextInput"));
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return !inParagraph || key.modifiers().testFlag(Qt::ControlModifier);
    case Qt::Key_Space:
    case Qt::Key_Backspace:
    case Qt::Key_Delete: return !inText;
    case Qt::Key_Escape: return true;
    case Qt::Key_Y:
    case Qt::Key_Z: return false;
    default: break;
    }
    // Below Escape, Qt's key codes are characters.
    const bool chord = key.key() < Qt::Key_Escape &&
                       key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    return chord || (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35);
}

qsizetype InputGuard::openPopups() const {
    for (const QQuickItem* layer : window_->contentItem()->childItems()) {
        if (layer->inherits("QQuickOverlay"))
            return layer->childItems().size();
    }
    return 0;
}

} // namespace rr::app
