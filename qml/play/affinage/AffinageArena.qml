pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Arena {
    id: arena

    readonly property AffinageModel table: match.affinage

    signal handWanted

    function focusChoice(): bool {
        if (table.firstLitSpot < 0)
            return false;
        board.focusSpot(table.firstLitSpot);
        return true;
    }

    function focusBoard() {
        board.forceActiveFocus();
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.cellar
    }
    CellarBoard {
        id: board
        x: Math.round((arena.width - width) / 2)
        y: Math.round(64 + (arena.height - 68 - height) / 2)
        match: arena.match
        inspector: arena.inspector
        onLeftBelow: arena.handWanted()
    }
    Rectangle {
        width: parent.width
        height: 66
        color: Theme.night
    }
    Repeater {
        model: arena.table.sides

        CellarPlate {
            x: side === 0 ? 0 : arena.width - width
            sheets: arena.sheets
        }
    }
    TurnSteps {
        anchors.horizontalCenter: parent.horizontalCenter
        table: arena.table
    }
    IconButton {
        objectName: "menu"
        focusPolicy: Qt.TabFocus
        x: parent.width - width - 6
        y: 70
        height: 42
        iconName: "menu"
        text: qsTr("Menu")
        onClicked: arena.sheets.showMenu()
    }
    CellarEffects {
        x: board.x
        y: board.y
        match: arena.match
        plateY: 32 - board.y
        plateShift: board.x
    }
}
