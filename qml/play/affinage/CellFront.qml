pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What is in front of a cell's troop: the pointer and the keyboard, signs, and the wax of a seal.
Item {
    id: cell

    required property cellarCell row
    readonly property int spot: row.spot
    readonly property bool occupied: row.occupied
    readonly property bool lit: row.lit

    required property AffinageModel table
    required property Inspector inspector
    required property DraggedChief carried
    property bool previewed

    // The pointer came to this troop, rather than the troop to the pointer.
    property bool sought: false
    readonly property bool showsGhost: row.use === CellUse.Place && previewed

    readonly property Item outline: Item {
        parent: cell
        x: -3
        width: cell.width + 6
        height: cell.height + 16
    }

    signal pointedAt(over: bool)

    objectName: "cell:" + row.name
    x: Cellar.xOf(spot)
    y: Cellar.yOf(spot)
    width: Cellar.cellWidth
    height: Cellar.cellHeight
    onOccupiedChanged: sought = false
    onLitChanged: sought = false
    Accessible.role: Accessible.Cell
    Accessible.name: row.spoken
    Accessible.description: lit ? qsTr("Can be chosen") : row.movable ? qsTr("Can be moved") : ""
    Accessible.onPressAction: {
        if (!Navigation.isBehindSheet(cell))
            table.pickSpot(spot);
    }

    OnDemand {
        active: cell.row.sealed && Cellar.periodOf(cell.spot) === 1
        sourceComponent: LaneSeal { side: Cellar.sideOf(cell.spot) }
    }
    OnDemand {
        anchors.fill: parent
        active: cell.lit && !cell.showsGhost && !(cell.previewed && cell.row.use === CellUse.Summon)
        sourceComponent: CellSign {
            use: cell.row.use
            occupied: cell.occupied
        }
    }
    OnDemand {
        active: cell.showsGhost
        opacity: 0.85
        sourceComponent: TroopFigure {
            card: cell.table.card(cell.table.selectedCard)
            spot: cell.spot
        }
    }
    OnDemand {
        x: 34
        y: -12
        active: cell.row.hinted
        sourceComponent: HintBadge {}
    }
    OnDemand {
        anchors.fill: parent
        active: cell.activeFocus && Navigation.byKeyboard
        sourceComponent: FocusRing {}
    }
    Peek {
        id: peek
        inspector: cell.inspector
        pointed: cell.previewed && cell.sought && cell.occupied && (!cell.lit || cell.row.movable) && !cell.table.halfChosen && !Navigation.byKeyboard
        focused: cell.activeFocus
        details: cell.table.inspect(cell.inspector.source === peek && cell.row.spoken ? cell.spot : -1)
    }
    MouseArea {
        id: mouse

        readonly property bool repeats: false
        property point pressedAt
        property bool dragged

        anchors.fill: parent
        anchors.margins: -5
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        preventStealing: true
        cursorShape: pressed && dragged ? Qt.ClosedHandCursor : cell.row.movable ? Qt.OpenHandCursor
            : cell.lit ? Qt.PointingHandCursor : Qt.ArrowCursor
        onContainsMouseChanged: {
            cell.sought = containsMouse;
            cell.pointedAt(containsMouse);
            if (!containsMouse)
                cell.inspector.hide(peek);
        }
        onPressed: event => {
            pressedAt = Qt.point(event.x, event.y);
            dragged = false;
        }
        onPositionChanged: event => {
            if (!(pressedButtons & Qt.LeftButton))
                return;
            if (!dragged && cell.row.movable && Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > 16) {
                dragged = true;
                peek.held = false;
                cell.carried.pickUp(cell.spot);
            }
            if (dragged)
                cell.carried.follow(mapToItem(cell.carried.parent, event.x, event.y));
        }
        onClicked: event => {
            if (dragged)
                return;
            if (event.button === Qt.LeftButton)
                cell.table.pickSpot(cell.spot);
            else
                cell.occupied ? peek.showNow() : cell.table.cancel();
        }
        onPressAndHold: peek.held = !dragged
        onReleased: {
            peek.held = false;
            if (dragged)
                cell.carried.letGo();
        }
        onCanceled: {
            peek.held = false;
            cell.carried.Drag.cancel();
        }
    }
    DropArea {
        anchors.fill: mouse
        onContainsDragChanged: cell.pointedAt(containsDrag)
        onDropped: cell.table.pickSpot(cell.spot)
    }
}
