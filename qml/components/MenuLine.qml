import QtQuick
import RindRing

// One line of a PosterMenu, which closes before the line acts.
Pressable {
    id: line

    required property PosterMenu menu
    property string iconName
    // The shortcut that does the same.
    property string keys

    signal triggered

    width: parent.width
    height: Theme.fontSize(18) + 20
    opacity: enabled ? 1 : 0.45
    role: Accessible.MenuItem
    onClicked: {
        menu.close();
        triggered();
    }

    background: Box {
        radius: 9
        color: line.hovered && line.enabled ? Theme.stone : "transparent"

        FocusRing {
            anchors.margins: 0
            visible: line.showsFocus
            radius: 9
        }
    }
    Icon {
        x: 8
        anchors.verticalCenter: parent.verticalCenter
        name: line.iconName
        size: 22
        color: line.isOn ? Theme.cheese : Theme.paper
    }
    PlainLabel {
        x: 40
        width: shortcut.x - x - 6
        height: parent.height
        text: line.text
        size: 18
        color: line.isOn ? Theme.cheese : Theme.paper
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        Accessible.ignored: true
    }
    PlainLabel {
        id: shortcut
        x: parent.width - width - 10
        height: parent.height
        text: line.keys
        size: 14
        color: Theme.mute
        Accessible.ignored: true
    }
}
