import QtQuick
import RindRing

// A school's emblem on its colour. A designer's own school shows its initial.
Box {
    id: badge

    property schoolData school
    property real size: 32
    readonly property color ink: 0.299 * color.r + 0.587 * color.g + 0.114 * color.b > 0.5 ? Theme.ink : Theme.white

    implicitWidth: size
    implicitHeight: size
    radius: size / 4
    color: school.key ? school.color : Theme.mute
    border.color: Theme.ink
    border.width: Math.max(1.5, size / 13)

    Art {
        anchors.centerIn: parent
        width: badge.size * 0.72
        height: width
        detail: badge.detail
        name: badge.school.art ? `${badge.school.art}@${badge.ink.toString().slice(1)}` : ""
    }
    CardText {
        anchors.fill: parent
        visible: !badge.school.art
        text: badge.school.name.charAt(0)
        size: badge.size * 0.64
        weight: Font.ExtraBold
        color: badge.ink
    }
}
