#pragma once

#include <QQuickItem>

namespace rr::app {

/// Makes a picture or a figure explain itself as a word of the glossary does. Term.qml places it.
class TermArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString word MEMBER word NOTIFY changed)
    Q_PROPERTY(QString note MEMBER note NOTIFY changed)

public:
    using QQuickItem::QQuickItem;

    QString word;
    QString note; ///< Shown under the glossary's meaning.

signals:
    void changed();
};

} // namespace rr::app
