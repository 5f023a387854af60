pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The round, its turns, and the judges' score of each round, the winner's in gold.
Panel {
    id: card

    required property RingModel table
    // Rounds that are off the card still count, so each name then has its wins beside it.
    readonly property bool tallies: table.rounds.count > table.latestRounds.count
    readonly property real column: Math.max(42, (width - 170) / Math.max(3, table.latestRounds.count))

    paper: true
    implicitWidth: 236
    implicitHeight: 126

    CardText {
        x: 8
        y: 5
        width: parent.width - 16
        height: 28
        text: qsTr("Round %1 of %2").arg(card.table.round).arg(card.table.rounds.count)
        size: 21
        weight: Font.ExtraBold
        Accessible.ignored: false
    }
    Repeater {
        model: card.table.turns

        Box {
            required property int index
            required property ringTurn row
            readonly property real room: (card.width - 28) / Math.max(1, card.table.turns.count)

            x: 14 + index * room + (room - width) / 2
            y: 40 - height / 2
            width: Math.max(room / 2, room - 4)
            height: row.current ? 12 : row.done ? 8 : 5
            radius: height / 2
            color: Qt.alpha(row.side === 0 ? Theme.red : Theme.blue, row.done || row.current ? 1 : 0.3)
            border.color: Theme.ink
            border.width: row.current ? 2 : 0
        }
    }
    CardText {
        x: 11
        y: 50
        width: 86
        height: 18
        text: qsTr("Judges")
        size: 14
        weight: Font.Bold
        color: Theme.soft
        horizontalAlignment: Text.AlignLeft
    }
    Repeater {
        model: card.table.sides

        CardText {
            required property ringBoxer row

            x: 11
            y: 69 + row.player.side * 25
            width: columns.x - x - 4
            height: 24
            text: card.tallies ? `${row.roundsWon}★ ${row.player.name}` : row.player.name
            size: 16
            weight: Font.Bold
            color: row.player.side === 0 ? Theme.redText : Theme.blue
            horizontalAlignment: Text.AlignLeft
            minimumPixelSize: 12
            elide: Text.ElideRight
        }
    }
    Row {
        id: columns
        x: card.width - 8 - width
        y: 50

        Repeater {
            model: card.table.latestRounds

            Item {
                id: round

                required property ringScore row

                objectName: "scoreColumn"
                width: card.column
                height: 70
                Accessible.role: Accessible.StaticText
                Accessible.name: row.spoken

                Term { word: "scorecard" }
                Box {
                    x: 2
                    y: 18
                    width: parent.width - 4
                    height: 52
                    visible: round.row.current
                    radius: 8
                    color: Theme.cream
                }
                Box {
                    x: 3
                    y: 19 + 25 * round.row.winnerSide
                    width: parent.width - 6
                    height: 24
                    visible: round.row.winnerSide >= 0
                    radius: 12
                    color: Theme.cheese
                    border.color: Theme.ink
                    border.width: 2
                }
                CardText {
                    width: parent.width
                    height: 18
                    text: round.row.label
                    size: 14
                    weight: Font.Bold
                    color: Theme.soft
                }
                Repeater {
                    model: 2

                    CardText {
                        required property int index

                        y: 19 + index * 25
                        width: round.width
                        height: 24
                        text: index === 0 ? round.row.leftScore : round.row.rightScore
                        size: 19
                        weight: Font.ExtraBold
                    }
                }
            }
        }
    }
}
