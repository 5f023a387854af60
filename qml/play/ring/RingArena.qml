pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Arena {
    id: arena

    readonly property RingModel table: match.ring
    readonly property real ringWidth: width - exchange.width

    function focusBoard() {
        exchange.focusCards();
    }

    Rectangle {
        width: arena.ringWidth
        height: arena.height
        color: "#241631"
        clip: true

        RingScene {
            x: Math.round((parent.width - width) / 2)
            y: parent.height - height + 2
            match: arena.match
        }
    }
    MouseArea {
        objectName: "ring"
        y: 140
        width: arena.ringWidth
        height: arena.height - y
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: arena.table.playsAtOnce ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: event => event.button === Qt.LeftButton ? arena.table.playSelected() : arena.table.cancel()
    }
    DropArea {
        anchors.fill: parent
        onDropped: arena.table.playSelected()
    }
    Repeater {
        model: arena.table.sides

        BoxerPlate {
            x: side === 0 ? 0 : arena.ringWidth - width
            sheets: arena.sheets
        }
    }
    Scorecard {
        objectName: "scorecard"
        x: Math.round((arena.ringWidth - width) / 2)
        y: 10
        table: arena.table

        Repeater {
            model: [0.14, 0.86]

            Rectangle {
                required property real modelData

                x: parent.width * modelData - 1
                y: -10
                width: 3
                height: 10
                color: "#7F8CA6"
            }
        }
    }
    ExchangePanel {
        id: exchange
        x: arena.ringWidth
        width: 406
        height: arena.height
        match: arena.match
        inspector: arena.inspector
        sheets: arena.sheets
    }
}
