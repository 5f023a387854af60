pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A bare plus, minus or other sign. The lists that hold them take the keys themselves.
Pressable {
    id: button

    property string iconName
    property color color: Theme.paper
    property bool useful: true
    // Shown on its left while the pointer is on it.
    property string tip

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
    Repeater {
        model: button.tip && button.hovered ? 1 : 0

        Tag {
            x: -width
            y: (button.height - height) / 2
            text: button.tip
            size: 13
            color: Theme.paper
            textColor: Theme.ink
            Accessible.ignored: true
        }
    }
}
