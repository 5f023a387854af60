pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The user's rating, what this match did to it, and their way up the ladder.
Panel {
    id: panel

    required property LadderModel ladder
    // Whether this match is the latest that was rated.
    property bool counts
    // The rung to enlarge, or -1.
    property int marked: -1
    // The figure rolls from the old rating to the new as this goes from 0 to 1.
    property real progress: 1
    readonly property int change: counts ? ladder.lastChange : 0

    implicitHeight: 184

    Caption {
        x: 20
        y: 14
        text: panel.ladder.provisional ? qsTr("Your rating, provisional") : qsTr("Your rating")
    }
    PlainLabel {
        x: parent.width - width - 20
        y: 12
        text: qsTr("%n of %1 beaten", "", panel.ladder.beatenCount).arg(panel.ladder.count)
        size: 16
        weight: Font.DemiBold
        color: Theme.mute
    }
    Row {
        x: 18
        y: 38
        height: 66
        spacing: 18
        visible: panel.ladder.count > 0

        PlainLabel {
            objectName: "resultRating"
            height: parent.height
            text: Math.round(panel.ladder.rating - panel.change * (1 - panel.progress))
            font.pixelSize: 60
            weight: Font.ExtraBold
            color: Theme.cheese
        }
        Tag {
            objectName: "ratingChange"
            anchors.verticalCenter: parent.verticalCenter
            visible: panel.counts
            opacity: panel.progress
            text: (panel.change < 0 ? "−" : "+") + Math.abs(panel.change)
            size: 27
            color: panel.change < 0 ? Theme.coral : Theme.lime
            textColor: Theme.ink
        }
        Column {
            anchors.verticalCenter: parent.verticalCenter
            opacity: panel.progress
            spacing: 3

            PlainLabel {
                text: panel.change === 0 ? qsTr("Unchanged")
                    : (panel.change > 0 ? qsTr("Up from %1") : qsTr("Down from %1")).arg(panel.ladder.rating - panel.change)
                color: Theme.mute
            }
            PlainLabel {
                objectName: "bestYet"
                visible: panel.counts && panel.ladder.bestYet
                text: qsTr("Your best yet!")
                weight: Font.Bold
            }
        }
    }
    Repeater {
        model: panel.ladder

        Item {
            id: rung

            required property int index
            required property ladderFoe row
            readonly property real step: (panel.width - 84) / Math.max(1, panel.ladder.count - 1)

            x: 42 + index * step
            y: 140
            z: panel.ladder.count - index

            Rectangle {
                x: -width
                y: -2
                width: rung.step
                height: 4
                visible: rung.index > 0
                color: rung.row.open ? Theme.cheese : Theme.stone
            }
            Portrait {
                anchors.centerIn: parent
                size: rung.index === panel.marked ? 58 : 42
                side: 1
                face: rung.row.face
                border.color: rung.index === panel.marked ? Theme.cheese : rung.row.beaten ? Theme.lime : rung.row.open ? Theme.paper : Theme.soft

                Box {
                    anchors.fill: parent
                    visible: !rung.row.open
                    radius: width / 2
                    color: Qt.alpha(Theme.cellar, 0.7)
                }
            }
            Box {
                x: 4
                y: 6
                width: 19
                height: 19
                visible: rung.row.beaten
                radius: 10
                color: Theme.lime
                border.color: Theme.ink
                border.width: 2

                Icon {
                    anchors.centerIn: parent
                    name: "check"
                    size: 13
                    color: Theme.ink
                }
            }
        }
    }
}
