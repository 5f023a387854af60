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
    // A window wider than the cellar shows more of it.
    Repeater {
        model: 2 * Math.max(0, Math.ceil((board.x - 1) / 340))

        Art {
            required property int index
            readonly property int rank: index >> 1

            objectName: "wing"
            x: index % 2 === 0 ? board.x - width * (rank + 1) : board.x + board.width + width * rank
            y: board.y
            width: 340
            height: Cellar.height
            name: "parts/cellar-wing"
            mirror: index % 2 !== rank % 2
        }
    }
    CellarBoard {
        id: board
        x: Math.round((arena.width - width) / 2)
        y: Math.round(64 + (arena.height - 68 - height) / 2)
        match: arena.match
        inspector: arena.inspector
        transform: Translate { x: effects.tremor }
        onLeftBelow: arena.handWanted()
    }
    // Not a Binding, which in Qt 6.4 cannot set a list.
    Connections {
        target: arena.inspector

        function onDetailsChanged() {
            arena.inspector.targetWidth = Cellar.cellWidth;
            arena.inspector.targets = Array.from(arena.inspector.details.targets, spot => board.x + Cellar.xOf(spot));
        }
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
        id: effects
        x: board.x
        y: board.y
        match: arena.match
        plateY: 32 - board.y
        plateShift: board.x
    }
}
