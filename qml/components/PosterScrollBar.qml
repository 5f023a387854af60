import QtQuick
import QtQuick.Templates as T
import RindRing

T.ScrollBar {
    id: bar

    property color color: Theme.mute

    implicitWidth: 12
    implicitHeight: 12
    padding: 3
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true
    contentItem: Box {
        radius: 3
        color: bar.color
        opacity: bar.pressed || bar.hovered ? 1 : 0.6
    }
}
