#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// Has a screen reader speak without moving the focus, which QML alone cannot before Qt 6.8.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// `item` must be an accessible alert whose name is `text`.
    Q_INVOKABLE static void announce(QObject* item, const QString& text);
};

} // namespace rr::app
