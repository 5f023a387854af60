pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The thirty cells, their troops, and the forecast drawn over them.
FocusScope {
    id: board

    required property MatchController match
    required property Inspector inspector
    readonly property AffinageModel table: match.affinage
    // The spot that the keyboard is on, and the one under the pointer or a dragged card.
    property int cursor: 10
    property int pointed: -1
    readonly property int previewed: !Navigation.byKeyboard ? pointed : activeFocus ? cursor : -1

    signal leftBelow

    function focusSpot(spot: int) {
        cursor = spot;
        forceActiveFocus();
    }

    function moveCursor(across: int, down: int) {
        const line = Cellar.lineOf(cursor) + down;
        if (line > 2)
            leftBelow();
        else
            cursor = Cellar.spotAt((Cellar.columnOf(cursor) + across + 10) % 10, Math.max(0, line));
    }

    function jumpToLit(by: int): bool {
        const spot = table.nextLitSpot(cursor, by);
        if (spot >= 0)
            cursor = spot;
        return spot >= 0;
    }

    function holdsTroop(column: int, line: int): bool {
        for (let index = 0; index < fronts.count; ++index) {
            const cell = fronts.itemAt(index) as CellFront;
            if (cell?.spot === Cellar.spotAt(column, line))
                return cell.occupied;
        }
        return false;
    }

    function pickCursor(event: var) {
        if (!event.isAutoRepeat)
            match.animating ? match.skip() : table.pickSpot(cursor);
    }

    objectName: "board"
    width: Cellar.width
    height: Cellar.height
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("The cellar")
    onPreviewedChanged: table.previewSpot(previewed)
    Keys.onLeftPressed: moveCursor(-1, 0)
    Keys.onRightPressed: moveCursor(1, 0)
    Keys.onUpPressed: moveCursor(0, -1)
    Keys.onDownPressed: moveCursor(0, 1)
    Keys.onTabPressed: event => event.accepted = jumpToLit(1)
    Keys.onBacktabPressed: event => event.accepted = jumpToLit(-1)
    Keys.onReturnPressed: event => pickCursor(event)
    Keys.onEnterPressed: event => pickCursor(event)

    CellarScene { anchors.fill: parent }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        onClicked: event => board.table.playsAtOnce && event.button === Qt.LeftButton
            ? board.table.playSelected() : board.table.cancel()
    }
    DropArea {
        anchors.fill: parent
        onDropped: board.table.playsAtOnce ? board.table.playSelected() : board.table.cancel()
    }
    Repeater {
        model: board.table.losses

        FallenTroop { table: board.table }
    }
    Repeater {
        model: board.table.cells

        CellGround { previewed: spot === board.previewed }
    }
    Repeater {
        model: board.table.troops

        TroopPiece { match: board.match }
    }
    Repeater {
        id: fronts
        model: board.table.cells

        CellFront {
            table: board.table
            inspector: board.inspector
            carried: chief
            previewed: spot === board.previewed
            focus: spot === board.cursor
            onPointedAt: over => {
                if (over || board.pointed === spot)
                    board.pointed = over ? spot : -1;
            }
        }
    }
    Repeater {
        model: board.table.marks

        FateMark {
            readonly property int column: Cellar.columnOf(from)
            readonly property bool besidePit: Cellar.periodOf(from) === 5 && heading === Cellar.facing(from)

            z: 1
            table: board.table
            crowded: heading !== 0 && !besidePit && board.holdsTroop(column + heading, Cellar.lineOf(from))
        }
    }
    DraggedChief {
        id: chief
        table: board.table
    }
}
