import QtQuick
import RindRing

// What can be done with a lifted card of Ring.
Row {
    id: verbs

    required property RingModel table

    spacing: 4

    PosterButton {
        objectName: "playCard"
        height: 38
        horizontalPadding: 12
        visible: text !== ""
        focusPolicy: Qt.NoFocus
        text: verbs.table.playText
        tone: "good"
        onClicked: verbs.table.playSelected()
    }
    PosterButton {
        objectName: "spitCard"
        height: 38
        horizontalPadding: 12
        visible: verbs.table.canSpit
        focusPolicy: Qt.NoFocus
        text: qsTr("Spit")
        onHoveredChanged: verbs.table.previewSpit(hovered)
        onClicked: verbs.table.spitSelected()
    }
}
