import QtQuick
import RindRing

// What a card that can go into the deck does, whether it is drawn as a face or as a line.
Item {
    id: entry

    required property int index
    required property foundCard row
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    // The item that the pointer works, and that the card is enlarged beside.
    property Item target: entry
    readonly property cardData card: row.card
    readonly property cardData shown: card.inLanguage(Settings.language)
    readonly property int held: editor.copies.of(row.key)
    readonly property bool maybe: editor.maybe.of(row.key) > 0
    readonly property string tally: qsTr("%1 of %2").arg(held).arg(card.maxCopies)
    readonly property bool hovered: pointer.containsMouse

    signal clicked

    function add() {
        Sounds.play(editor.add(card.cardId) ? "card" : "refuse");
    }

    function remove() {
        if (held > 0)
            Sounds.play("click");
        editor.remove(card.cardId);
    }

    function toggleMaybe() {
        Sounds.play("click");
        editor.setMaybe(card.cardId, !maybe);
    }

    objectName: "card:" + card.cardId
    Accessible.role: Accessible.ListItem
    Accessible.name: shown.spoken
    Accessible.description: maybe ? tally + ", " + qsTr("Maybeboard") : tally
    onClicked: peek.hide(target)
    onActiveFocusChanged: {
        peek.hide(target);
        if (activeFocus)
            peek.lastCard = card;
    }
    Keys.onPressed: event => {
        const control = event.modifiers === Qt.ControlModifier;
        const enlarges = control && event.key === Qt.Key_I;
        event.accepted = true;
        if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Plus, Qt.Key_Equal].includes(event.key))
            add();
        else if ([Qt.Key_Minus, Qt.Key_Delete].includes(event.key))
            remove();
        else if (control && event.key === Qt.Key_D)
            toggleMaybe();
        else if (enlarges && peek.owner !== target)
            peek.show(target, card, true);
        else if ((enlarges || (event.key === Qt.Key_Escape && peek.visible)) && peek.owner === target)
            peek.hide(target);
        else
            event.accepted = false;
    }

    CardHandle {
        id: pointer
        anchors.fill: entry.target
        carrier: entry.carrier
        card: entry.card
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: Qt.PointingHandCursor
        onEntered: entry.peek.show(entry.target, entry.card, false)
        onExited: entry.peek.hide(entry.target)
        onDraggedChanged: entry.peek.hide(entry.target)
        onPressAndHold: if (!dragged) entry.peek.show(entry.target, entry.card, true)
        onClicked: mouse => {
            if (dragged)
                return;
            entry.clicked();
            if (mouse.button === Qt.RightButton)
                entry.remove();
            else if (mouse.modifiers & Qt.ShiftModifier)
                entry.toggleMaybe();
            else
                entry.add();
        }
    }
}
