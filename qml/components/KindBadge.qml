import QtQuick
import RindRing

Box {
    id: badge

    property string kind
    property real size: 32

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Theme.kindColor(kind)
    border.color: Theme.ink
    border.width: Math.max(1.5, size / 13)

    Icon {
        anchors.centerIn: parent
        name: badge.kind ? Theme.kindIcon(badge.kind) : ""
        size: badge.size * 0.7
        detail: badge.detail
        color: Theme.kindInk(badge.kind)
    }
}
