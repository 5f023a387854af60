import QtQuick
import RindRing

// A small sign on a disc: a tick, unless it is given another.
Box {
    id: mark

    property string iconName: "check"
    property color iconColor: Theme.ink
    property real size: 32

    width: size
    height: size
    radius: size / 2
    color: Theme.lime
    border.color: Theme.ink
    border.width: size > 40 ? 3 : 2

    Icon {
        anchors.centerIn: parent
        name: mark.iconName
        size: Math.round(mark.size * 0.66)
        color: mark.iconColor
    }
}
