import QtQuick
import RindRing

Item {
    id: icon

    property string name
    property real size: 24
    property color color: Theme.paper
    property real detail: 1

    implicitWidth: size
    implicitHeight: size

    Art {
        anchors.centerIn: parent
        width: icon.size
        height: icon.size
        detail: icon.detail
        name: icon.name ? `parts/icon-${icon.name}@${icon.color.toString().slice(1)}` : ""
    }
}
