import QtQuick
import RindRing

// ?! for an inaccuracy, ? for a mistake and ?? for a blunder, as in chess.
Box {
    id: mark

    property int label
    property real size: 26

    implicitWidth: size
    implicitHeight: size
    visible: label > 0
    radius: size / 2
    color: [Theme.mute, Theme.cream, Theme.cheese, Theme.coral][label]
    border.color: Theme.ink
    border.width: 2

    PlainLabel {
        anchors.centerIn: parent
        text: ["", "?!", "?", "??"][mark.label]
        font.pixelSize: Math.round(mark.size * 0.58)
        weight: Font.ExtraBold
        color: Theme.ink
        Accessible.ignored: true
    }
}
