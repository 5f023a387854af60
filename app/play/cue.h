#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace rr::app {

/// An engine event in the screen's terms, for the table to act out.
struct Cue {
    Q_GADGET
    QML_VALUE_TYPE(cue)
    Q_PROPERTY(QString type MEMBER type CONSTANT)
    Q_PROPERTY(QString cause MEMBER cause CONSTANT)
    Q_PROPERTY(int side MEMBER side CONSTANT)
    Q_PROPERTY(bool mine MEMBER mine CONSTANT)
    Q_PROPERTY(QString cardId MEMBER cardId CONSTANT)
    Q_PROPERTY(int from MEMBER from CONSTANT)
    Q_PROPERTY(int to MEMBER to CONSTANT)
    Q_PROPERTY(int amount MEMBER amount CONSTANT)
    Q_PROPERTY(int millis MEMBER millis CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString type; ///< The protocol's name for the event, like the next.
    QString cause;
    int side = -1;
    bool mine = false; ///< The event's player is the one whose hand is shown.
    QString cardId;
    int from = -1; ///< A spot, like the next: see Company.
    int to = -1;
    int amount = 0;
    int millis = 0; ///< Until the next cue.
    QString text;
};

} // namespace rr::app
