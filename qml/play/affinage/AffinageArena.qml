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
    // For each side, its first power stands beside the plate, and the others hang under it.
    Repeater {
        model: 4

        PowerRow {
            required property int index
            readonly property bool leads: index < 2
            readonly property real inset: leads ? 450 : 236

            x: side === 0 ? inset : arena.width - inset - width
            y: leads ? 4 : 52
            width: leads ? 56 : 200
            height: leads ? 56 : 28
            side: index % 2
            first: leads ? 0 : 1
            last: leads ? 0 : 99
            match: arena.match
            inspector: arena.inspector
        }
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
