import QtQuick
import RindRing

// On or off. Its text is its accessible name.
Pressable {
    id: toggle

    property bool on: false

    implicitWidth: 68
    implicitHeight: 36
    role: Accessible.CheckBox
    isOn: on

    background: Box {
        radius: height / 2
        color: toggle.on ? Theme.lime : Theme.night
        border.color: toggle.on ? Theme.ink : Theme.stone
        border.width: 2

        Box {
            x: toggle.on ? parent.width - width - 4 : 4
            y: 4
            width: 28
            height: 28
            radius: 14
            color: toggle.on ? Theme.ink : Theme.mute

            Behavior on x { NumberAnimation { duration: Theme.ms(120); easing.type: Easing.OutCubic } }
            Icon {
                anchors.centerIn: parent
                name: toggle.on ? "check" : "close"
                size: 18
                color: toggle.on ? Theme.lime : Theme.ink
            }
        }
        FocusRing {
            visible: toggle.showsFocus
            radius: height / 2
        }
    }
}
