pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One side's cells. An empty one takes the chosen troop, and a troop opens its sheet.
GridView {
    id: board

    required property Sandbox sandbox
    required property int seat
    readonly property sandboxPlayer side: sandbox.sides[seat]

    signal wantsTroop(string cell)

    // The two sides face each other, as at the table.
    function cellAt(index: int): string {
        return "ABC"[Math.floor(index / 5)] + (seat === 0 ? index % 5 + 1 : 5 - index % 5);
    }

    function use(cell: string) {
        if (side.troopOn(cell).card.valid)
            wantsTroop(cell);
        else
            sandbox.place(seat, cell, sandbox.editor.cardId);
    }

    objectName: "board" + seat
    height: 3 * cellHeight
    model: 15
    cellWidth: Math.floor(width / 5)
    cellHeight: 64
    cacheBuffer: 0
    interactive: false
    keyNavigationEnabled: true
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: seat === 0 ? qsTr("Your side of the board") : qsTr("The opponent’s side of the board")
    Accessible.description: `${cellAt(currentIndex)} ${side.troopOn(cellAt(currentIndex)).card.name}`
    Keys.onReturnPressed: use(cellAt(currentIndex))
    Keys.onSpacePressed: use(cellAt(currentIndex))
    Keys.onDeletePressed: sandbox.clear(seat, cellAt(currentIndex))

    delegate: Pressable {
        id: cell

        required property int index
        readonly property sandboxTroop troop: board.side.troopOn(text)
        readonly property bool held: troop.card.valid

        objectName: `cell:${board.seat}:${text}`
        width: board.cellWidth - 4
        height: board.cellHeight - 4
        focusPolicy: Qt.NoFocus
        text: board.cellAt(index)
        onClicked: {
            board.currentIndex = index;
            board.use(text);
        }

        background: Box {
            radius: 10
            color: cell.held ? Theme.kindTint(cell.troop.card.kind) : cell.hovered ? Theme.stone : Theme.night

            FocusRing {
                anchors.margins: -2
                visible: board.activeFocus && Navigation.byKeyboard && cell.index === board.currentIndex
                radius: 12
            }
        }
        TapHandler {
            acceptedButtons: Qt.RightButton
            onTapped: board.sandbox.clear(board.seat, cell.text)
        }
        CardText {
            anchors.fill: parent
            visible: !cell.held
            text: cell.text
            color: Theme.mute
        }
        Art {
            anchors.fill: parent
            name: cell.held ? "cards/" + cell.troop.card.art : ""
        }
        StatBadge {
            y: parent.height - height
            visible: cell.held
            value: cell.troop.attack
            size: 28
        }
        StatBadge {
            x: parent.width - width
            y: parent.height - height
            visible: cell.held
            defence: true
            value: cell.troop.defence
            size: 28
        }
    }
}
