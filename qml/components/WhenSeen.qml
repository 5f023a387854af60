import QtQuick

// Makes its content when it is first seen, so that a screen opens with no more than it shows.
OnDemand {
    active: false
    onVisibleChanged: if (visible) active = true
    Component.onCompleted: if (visible) active = true
}
