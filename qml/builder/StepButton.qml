import QtQuick
import RindRing

// A bare plus or minus. The lists that hold them take the keys themselves.
Pressable {
    id: button

    property string iconName
    property color color: Theme.paper
    property bool useful: true

    implicitWidth: 36
    implicitHeight: 28
    focusPolicy: Qt.NoFocus
    repeats: true
    opacity: useful ? 1 : 0.3

    Icon {
        anchors.centerIn: parent
        name: button.iconName
        size: 20
        color: button.color
        scale: button.hovered && button.useful && !button.down ? 1.2 : 1
    }
}
