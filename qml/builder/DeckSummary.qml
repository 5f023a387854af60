pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The cost curve and the count of each kind, on paper.
Item {
    id: summary

    required property DeckEditor editor

    implicitHeight: Math.max(112, kinds.height)

    Caption {
        id: caption
        text: qsTr("Cost curve")
        color: Theme.soft
    }
    Row {
        id: bars
        y: caption.height + 2
        width: parent.width - kinds.width - 14
        height: parent.height - y

        Repeater {
            model: summary.editor.curve

            Item {
                id: bar

                required property deckCost row

                objectName: "bar:" + row.key
                width: bars.width / summary.editor.curve.count
                height: bars.height
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("Cost %1: %n card(s)", "", row.count).arg(row.key)

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: block.top
                    text: bar.row.count
                    size: 15
                    weight: Font.ExtraBold
                    color: Theme.ink
                    Accessible.ignored: true
                }
                Box {
                    id: block
                    x: 3
                    y: parent.height - cost.height - height - 2
                    width: parent.width - 6
                    height: bar.row.count === 0 ? 2 : 6 + bar.row.share * (bars.height - 2 * cost.height - 10)
                    radius: 4
                    color: bar.row.count === 0 ? Theme.mute : Theme.cheese
                    border.color: Theme.ink
                    border.width: bar.row.count === 0 ? 0 : 2

                    Behavior on height { NumberAnimation { duration: Theme.ms(160); easing.type: Easing.OutCubic } }
                }
                PlainLabel {
                    id: cost
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    text: bar.row.key
                    size: 14
                    weight: Font.Bold
                    color: Theme.soft
                    Accessible.ignored: true
                }
            }
        }
    }
    Column {
        id: kinds
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 24 + 118 * Theme.textScale
        spacing: 3

        Repeater {
            model: summary.editor.kinds

            Item {
                id: line

                required property deckKind row

                width: kinds.width
                height: 23

                KindBadge {
                    kind: line.row.key
                    size: 23
                }
                PlainLabel {
                    x: 28
                    height: parent.height
                    text: line.row.name
                    size: 15
                    color: Theme.ink
                }
                PlainLabel {
                    anchors.right: parent.right
                    height: parent.height
                    text: line.row.count
                    size: 16
                    weight: Font.ExtraBold
                    color: Theme.ink
                }
            }
        }
    }
}
