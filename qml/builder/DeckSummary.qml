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
            model: summary.editor.curve.length

            Item {
                id: bar

                required property int index
                readonly property var facts: summary.editor.curve[index] ?? {cost: "", count: 0, share: 0}

                objectName: "bar:" + facts.cost
                width: bars.width / summary.editor.curve.length
                height: bars.height
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("Cost %1: %n card(s)", "", facts.count).arg(facts.cost)

                PlainLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: block.top
                    text: bar.facts.count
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
                    height: bar.facts.count === 0 ? 2 : 6 + bar.facts.share * (bars.height - 2 * cost.height - 10)
                    radius: 4
                    color: bar.facts.count === 0 ? Theme.mute : Theme.cheese
                    border.color: Theme.ink
                    border.width: bar.facts.count === 0 ? 0 : 2

                    Behavior on height { NumberAnimation { duration: Theme.ms(160); easing.type: Easing.OutCubic } }
                }
                PlainLabel {
                    id: cost
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    text: bar.facts.cost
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
            model: summary.editor.kinds.length

            Item {
                id: line

                required property int index
                readonly property var facts: summary.editor.kinds[index] ?? {kind: "", name: "", count: 0}

                width: kinds.width
                height: 23

                KindBadge {
                    kind: line.facts.kind
                    size: 23
                }
                PlainLabel {
                    x: 28
                    height: parent.height
                    text: line.facts.name
                    size: 15
                    color: Theme.ink
                }
                PlainLabel {
                    anchors.right: parent.right
                    height: parent.height
                    text: line.facts.count
                    size: 16
                    weight: Font.ExtraBold
                    color: Theme.ink
                }
            }
        }
    }
}
