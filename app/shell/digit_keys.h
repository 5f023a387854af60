#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// The keyboard's top row counts from 1 to 9 in every layout, though AZERTY and others type its
/// digits only with Shift.
class DigitKeys : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// From 1 to 9, or 0 for any other key. The arguments are a key event's.
    Q_INVOKABLE static int digitOf(int key, int modifiers, int nativeScanCode);
    /// On a window, has that row work the shortcuts made of Ctrl or Alt and a digit.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace rr::app
