#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// The events for a screen reader that QML alone cannot send.
class ScreenReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Has it speak without moving the focus. `item` must be an accessible notification whose name
    /// is `text`.
    Q_INVOKABLE static void announce(QObject* item, const QString& text);
    Q_INVOKABLE static void tellToggled(QObject* item);
};

} // namespace rr::app
