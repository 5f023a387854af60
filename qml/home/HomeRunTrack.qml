pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A run's fights in a row, up to its boss, and the lives that are left.
Item {
    id: track

    required property int game
    required property homeRun run
    readonly property real step: Math.min(80, (width - 42) / Math.max(1, run.fights - 1))

    Repeater {
        model: track.run.fights

        Item {
            id: fight

            required property int index
            readonly property bool won: index < track.run.wins
            readonly property bool next: index === track.run.wins
            readonly property bool boss: index === track.run.fights - 1

            x: 16 + index * track.step
            y: 24
            z: -index

            Rectangle {
                x: -width
                y: -2
                width: track.step
                height: 4
                visible: fight.index > 0
                color: fight.won || fight.next ? Theme.cheese : Theme.soft
            }
            Box {
                anchors.centerIn: parent
                width: fight.next ? 38 : 30
                height: width
                radius: width / 2
                visible: !fight.boss
                color: fight.won ? Theme.lime : fight.next ? Theme.cheese : Theme.stone
                border.color: Theme.ink
                border.width: 2

                Icon {
                    anchors.centerIn: parent
                    name: fight.won ? "check" : ""
                    size: 20
                    color: Theme.ink
                }
                CardText {
                    anchors.fill: parent
                    text: fight.won ? "" : fight.index + 1
                    size: fight.next ? 23 : 17
                    weight: Font.ExtraBold
                    color: fight.next ? Theme.ink : Theme.paper
                }
            }
            Portrait {
                anchors.centerIn: parent
                visible: fight.boss
                size: 48
                side: 1
                face: track.run.bossFace
                color: Theme.purple
                border.color: Theme.cheese
            }
        }
    }
    Row {
        y: 58
        height: 48

        Repeater {
            model: track.run.lives + track.run.livesLost

            Art {
                required property int index

                width: 38
                height: 48
                name: `run/life-${track.game === Game.Ring ? "glove" : "candle"}${index < track.run.lives ? "" : "-out"}`
            }
        }
        PlainLabel {
            height: parent.height
            leftPadding: 8
            text: qsTr("%n lives left", "", track.run.lives)
            size: 19
            weight: Font.DemiBold
        }
    }
}
