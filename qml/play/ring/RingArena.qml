pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Arena {
    id: arena

    readonly property RingModel table: match.ring
    readonly property real ringWidth: width - sideWidth

    function focusBoard() {
        exchange.focusCards();
    }

    sideWidth: 254

    RingScene {
        width: arena.ringWidth
        height: arena.height
        match: arena.match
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
    Repeater {
        model: arena.table.sides

        BoxerCorner {
            x: side === 0 ? 12 : arena.ringWidth - width - 12
            y: 112
            match: arena.match
            inspector: arena.inspector
        }
    }
    Scorecard {
        id: scorecard
        objectName: "scorecard"
        x: Math.round((arena.ringWidth - width) / 2)
        y: 10
        visible: arena.table.hasRounds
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
    Tag {
        readonly property ringNextTurn next: arena.table.next

        objectName: "nextTurn"
        anchors.horizontalCenter: scorecard.horizontalCenter
        y: scorecard.y + (scorecard.visible ? scorecard.height - 5 : 0)
        visible: text !== ""
        maximumWidth: 420
        text: next.text
        iconName: next.doubled ? "warning" : "next"
        size: 15
        color: next.doubled ? Theme.cheese : next.side === 0 ? Theme.red : next.side === 1 ? Theme.blue : Theme.stone
        textColor: next.doubled ? Theme.ink : Theme.white
    }
    OnDemand {
        x: (arena.ringWidth - width) / 2
        y: 152 + (arena.height - 200 - height) / 2
        active: arena.match.held
        sourceComponent: BellCard { bell: arena.table.bell }
    }
    ExchangePanel {
        id: exchange
        x: arena.ringWidth
        width: arena.sideWidth
        height: arena.height
        match: arena.match
        inspector: arena.inspector
        sheets: arena.sheets
    }
}
