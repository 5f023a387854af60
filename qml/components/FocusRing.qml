import QtQuick
import RindRing

// Two tones, so that it shows on paper and on night alike.
Box {
    id: ring
    anchors.fill: parent
    anchors.margins: -5
    z: 10
    radius: 16
    color: "transparent"
    border.color: Theme.ink
    border.width: 5

    Box {
        anchors.fill: parent
        anchors.margins: 1
        radius: ring.radius - 1
        color: "transparent"
        border.color: Theme.white
        border.width: 3
    }
}
