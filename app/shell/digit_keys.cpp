#include "app/shell/digit_keys.h"

#include <QKeyEvent>

QT_BEGIN_NAMESPACE
// Qt's one way to offer a key to the shortcuts. Qt Gui exports it, but only Qt Test declares it.
// NOLINTNEXTLINE(readability-identifier-naming)
Q_GUI_EXPORT bool qt_sendShortcutOverrideEvent(QObject* receiver, ulong timestamp, int key,
                                               Qt::KeyboardModifiers modifiers, const QString& text,
                                               bool autoRepeat, ushort count);
QT_END_NAMESPACE

namespace rr::app {

int DigitKeys::digitOf(int key, int modifiers, int nativeScanCode) {
    if (key >= Qt::Key_1 && key <= Qt::Key_9)
        return key - Qt::Key_0;
    // XKB's codes for the keys <AE01> to <AE09>, under X11 and Wayland alike.
    constexpr int kFirstCode = 10;
    constexpr int kLastCode = 18;
    const bool shifted = (modifiers & (Qt::ShiftModifier | Qt::GroupSwitchModifier).toInt()) != 0;
    return !shifted && nativeScanCode >= kFirstCode && nativeScanCode <= kLastCode
               ? nativeScanCode - kFirstCode + 1
               : 0;
}

bool DigitKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const Qt::KeyboardModifiers held = press->modifiers();
    const int digit = digitOf(press->key(), static_cast<int>(held.toInt()),
                              static_cast<int>(press->nativeScanCode()));
    return digit != 0 && press->key() != Qt::Key_0 + digit &&
           (held == Qt::ControlModifier || held == Qt::AltModifier) &&
           qt_sendShortcutOverrideEvent(watched, press->timestamp(), Qt::Key_0 + digit, held, {},
                                        press->isAutoRepeat(), 1);
}

} // namespace rr::app
