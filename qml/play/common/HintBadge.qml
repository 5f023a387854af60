import QtQuick
import RindRing

// Marks what the hint suggests.
Box {
    objectName: "hintBadge"
    width: 36
    height: 36
    radius: 18
    color: Theme.cheese
    border.color: Theme.ink
    border.width: 3

    Icon {
        anchors.centerIn: parent
        name: "hint"
        color: Theme.ink
    }
}
