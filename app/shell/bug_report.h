#pragma once

#include <QQmlEngine>

namespace rr::app {

class BugReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Puts the versions and the record of the match last played on the clipboard.
    Q_INVOKABLE void copy();
};

} // namespace rr::app
