pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The round, its turns, and the judges' card. The round under way shows damage dealt.
Panel {
    id: card

    required property RingModel table
    // A column for every round, however wide that makes the card.
    property bool whole: false
    readonly property real column: rounds.count > 12 ? 33 : 38

    paper: true
    implicitWidth: Math.max(200, 86 + rounds.count * column)
    implicitHeight: 126

    CardText {
        x: 8
        y: 4
        width: parent.width - 16
        height: 30
        text: qsTr("Round %1 of %2").arg(card.table.round).arg(card.table.rounds.count)
        size: 21
        weight: Font.ExtraBold
        font.family: Theme.serif
        Accessible.ignored: false
    }
    Repeater {
        model: card.table.turns

        Box {
            required property int index
            required property ringTurn row
            readonly property real room: (card.width - 28) / Math.max(1, card.table.turns.count)

            x: 14 + index * room + (room - width) / 2
            y: 41 - height / 2
            width: Math.max(room / 2, room - 4)
            height: row.current ? 12 : row.done ? 8 : 5
            radius: height / 2
            color: Qt.alpha(row.side === 0 ? Theme.red : Theme.blue, row.done || row.current ? 1 : 0.3)
            border.color: Theme.ink
            border.width: row.current ? 2 : 0
        }
    }
    Repeater {
        model: card.table.sides

        CardText {
            required property ringBoxer row

            x: 11
            y: 69 + row.player.side * 25
            width: 66
            height: 24
            text: row.player.name
            size: 15
            weight: Font.Bold
            color: row.player.side === 0 ? Theme.redText : Theme.blue
            horizontalAlignment: Text.AlignLeft
            minimumPixelSize: 12
            elide: Text.ElideRight
        }
    }
    Repeater {
        id: rounds
        model: card.whole ? card.table.rounds : card.table.latestRounds

        Item {
            id: round

            required property int index
            required property ringScore row

            objectName: "scoreColumn"
            x: 78 + index * card.column
            y: 50
            width: card.column
            height: 70
            Accessible.role: Accessible.StaticText
            Accessible.name: row.spoken

            Box {
                y: 18
                width: parent.width
                height: 52
                visible: round.row.current
                radius: 8
                color: Theme.cream
            }
            CardText {
                width: parent.width
                height: 18
                text: round.row.label
                size: 13
                weight: Font.Bold
                color: Theme.soft
            }
            Repeater {
                model: 2

                CardText {
                    required property int index

                    y: 19 + index * 25
                    width: round.width - (round.row.current ? 15 : 0)
                    height: 24
                    text: index === 0 ? round.row.leftScore : round.row.rightScore
                    size: 19
                    weight: Font.ExtraBold

                    Icon {
                        x: parent.width - 3
                        y: 4
                        visible: round.row.current
                        name: "heart"
                        size: 16
                        color: Theme.soft
                    }
                }
            }
        }
    }
}
