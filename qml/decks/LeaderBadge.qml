import QtQuick
import RindRing

// A leader's face, on the colour of its school.
Box {
    id: badge

    required property cardData leader
    property real size: 32

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: leader.school.color
    border.color: Theme.ink
    border.width: 2

    Art {
        anchors.centerIn: parent
        width: badge.size * 1.05
        height: badge.size * 0.88
        name: badge.leader.art ? "cards/" + badge.leader.art : ""
    }
}
