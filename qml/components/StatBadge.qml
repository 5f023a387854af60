import QtQuick
import RindRing

// A troop's attack on a burst, or its defence on a shield.
Item {
    id: badge

    property bool defence: false
    property int value
    property real size: 46
    property real detail: 1
    property color textColor: Theme.white

    implicitWidth: size
    implicitHeight: size

    Art {
        anchors.fill: parent
        name: badge.defence ? "frames/defence" : "frames/attack"
        detail: badge.detail
    }
    CardText {
        anchors.centerIn: parent
        width: badge.size * 0.66
        height: badge.size
        text: badge.value < 0 ? "−" + -badge.value : badge.value
        size: badge.size * 0.58
        weight: Font.ExtraBold
        color: badge.textColor
    }
}
