import QtQuick
import RindRing

// ?! for an inaccuracy, ? for a mistake and ?? for a blunder, as in chess.
Box {
    id: mark

    property int label: GradeLabel.None
    property real size: 26

    implicitWidth: size
    implicitHeight: size
    visible: label !== GradeLabel.None
    radius: size / 2
    color: label === GradeLabel.Blunder ? Theme.coral : label === GradeLabel.Mistake ? Theme.cheese : Theme.cream
    border.color: Theme.ink
    border.width: 2

    PlainLabel {
        anchors.centerIn: parent
        text: mark.label === GradeLabel.Blunder ? "??" : mark.label === GradeLabel.Mistake ? "?" : "?!"
        font.pixelSize: Math.round(mark.size * 0.58)
        weight: Font.ExtraBold
        color: Theme.ink
        Accessible.ignored: true
    }
}
