import QtQuick
import RindRing

// The real table, shrunk to leave room around it.
Item {
    id: frame

    property alias match: inner.match
    property alias aside: inner.aside
    property alias arrows: drawing.arrows
    readonly property PlayTable table: inner
    readonly property real shrink: Math.min(width / Theme.stageWidth, height / Theme.stageHeight)

    signal leaveRequested

    Item {
        anchors.fill: parent
        clip: true

        PlayTable {
            id: inner
            width: frame.shrink > 0 ? frame.width / frame.shrink : Theme.stageWidth
            height: frame.shrink > 0 ? frame.height / frame.shrink : Theme.stageHeight
            scale: frame.shrink
            transformOrigin: Item.TopLeft
            onLeaveRequested: frame.leaveRequested()

            CoachArrows {
                id: drawing
                scope: inner
            }
        }
    }
    Box {
        anchors.fill: parent
        anchors.margins: -3
        radius: 8
        color: "transparent"
        border.color: Theme.stone
        border.width: 4
    }
}
