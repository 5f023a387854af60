import QtQuick
import RindRing

// A card that can go into the deck, with how many are there.
Item {
    id: cell

    required property int index
    required property foundCard row
    required property CardGrid grid
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    // A click then leaves the keyboard in the search box.
    property bool searching: false
    readonly property cardData card: row.card
    readonly property int held: editor.copies.of(row.key)
    readonly property bool current: grid.currentIndex === index

    function add() {
        Sounds.play(editor.add(card.cardId) ? "card" : "refuse");
    }

    function remove() {
        if (held > 0)
            Sounds.play("click");
        editor.remove(card.cardId);
    }

    function takeFocus() {
        peek.hide(face);
        grid.currentIndex = index;
        if (!searching)
            grid.forceActiveFocus();
    }

    objectName: "card:" + card.cardId
    width: grid.cellWidth
    height: grid.cellHeight
    // A delegate that waits to be reused would still be there for a screen reader.
    GridView.onPooled: visible = false
    GridView.onReused: visible = true
    Accessible.role: Accessible.ListItem
    Accessible.name: face.shown.spoken
    Accessible.description: tally.text
    onActiveFocusChanged: {
        peek.hide(face);
        if (activeFocus)
            peek.lastCard = card;
    }
    Keys.onPressed: event => {
        const enlarges = event.key === Qt.Key_I && event.modifiers === Qt.ControlModifier;
        event.accepted = true;
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Plus, Qt.Key_Equal].includes(event.key))
            add();
        else if ([Qt.Key_Minus, Qt.Key_Delete].includes(event.key))
            remove();
        else if (enlarges && peek.owner !== face)
            peek.show(face, card, true);
        else if ((enlarges || event.key === Qt.Key_Escape) && peek.owner === face)
            peek.hide(face);
        else
            event.accepted = false;
    }

    CardFace {
        id: face
        x: cell.grid.inset
        y: cell.grid.inset
        width: cell.grid.cardWidth
        card: cell.card
        rim: pointer.containsMouse ? Theme.lime : "transparent"
        Accessible.ignored: true

        FocusRing {
            anchors.margins: -8
            visible: cell.grid.showsFocus && cell.current
            radius: 19
        }
        CardHandle {
            id: pointer
            anchors.fill: parent
            carrier: cell.carrier
            card: cell.card
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            cursorShape: Qt.PointingHandCursor
            onEntered: cell.peek.show(face, cell.card, false)
            onExited: cell.peek.hide(face)
            onDraggedChanged: cell.peek.hide(face)
            onPressAndHold: if (!dragged) cell.peek.show(face, cell.card, true)
            onClicked: mouse => {
                if (dragged)
                    return;
                cell.takeFocus();
                if (mouse.button === Qt.LeftButton)
                    cell.add();
                else
                    cell.remove();
            }
        }
    }
    Box {
        anchors.horizontalCenter: parent.horizontalCenter
        y: face.y + face.height + 8
        width: face.width - 16
        height: 28
        radius: 14
        color: Theme.cellar
        border.color: Theme.stone
        border.width: 2

        StepButton {
            objectName: "less:" + cell.card.cardId
            iconName: "minus"
            text: qsTr("Remove %1").arg(face.shown.name)
            useful: cell.held > 0
            onClicked: {
                cell.takeFocus();
                cell.remove();
            }
        }
        PlainLabel {
            id: tally
            objectName: "held:" + cell.card.cardId
            anchors.centerIn: parent
            text: qsTr("%1 of %2").arg(cell.held).arg(cell.card.maxCopies)
            size: 16
            weight: Font.Bold
            color: cell.held > cell.card.maxCopies ? Theme.coral : cell.held > 0 ? Theme.cheese : Theme.mute
        }
        StepButton {
            objectName: "more:" + cell.card.cardId
            anchors.right: parent.right
            iconName: "plus"
            text: qsTr("Add %1").arg(face.shown.name)
            useful: cell.held < cell.card.maxCopies
            onClicked: {
                cell.takeFocus();
                cell.add();
            }
        }
    }
}
