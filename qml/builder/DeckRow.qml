import QtQuick
import RindRing

// A card of the deck or of its maybeboard, under the heading of any group that it starts.
Item {
    id: line

    required property int index
    required property deckCard row
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    property bool dense: false
    readonly property cardData card: row.card
    readonly property string name: card.valid ? card.inLanguage(Settings.language).name : row.cardId
    readonly property real headroom: row.heading ? Theme.fontSize(13) + 12 : 0

    function more() {
        Sounds.play((row.maybe ? editor.bringIn(row.cardId) : editor.add(row.cardId)) ? "card" : "refuse");
    }

    function less() {
        if (row.maybe)
            editor.setMaybe(row.cardId, false);
        else
            editor.remove(row.cardId);
    }

    objectName: "row:" + row.key
    width: ListView.view.width - 12
    height: Theme.fontSize(17) + (dense ? 7 : 12) + headroom
    Accessible.role: Accessible.ListItem
    Accessible.name: `${name} ×${row.copies}`
    Accessible.description: row.maybe ? qsTr("Maybeboard") : row.locked ? qsTr("Locked") : row.heading
    onActiveFocusChanged: {
        peek.hide(line);
        if (activeFocus)
            peek.lastCard = card;
    }
    Keys.onPressed: event => {
        const control = event.modifiers === Qt.ControlModifier;
        const enlarges = control && event.key === Qt.Key_I;
        event.accepted = true;
        // A held key would go on to the row that takes this one's place.
        if (event.isAutoRepeat && (row.maybe || [Qt.Key_Minus, Qt.Key_Delete, Qt.Key_Left].includes(event.key))
                && ![Qt.Key_Up, Qt.Key_Down].includes(event.key))
            return;
        if ([Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Right].includes(event.key))
            more();
        else if ([Qt.Key_Minus, Qt.Key_Delete, Qt.Key_Left].includes(event.key))
            less();
        else if (control && event.key === Qt.Key_D && row.maybe)
            less();
        else if (control && event.key === Qt.Key_D)
            editor.setAside(row.cardId);
        else if (control && event.key === Qt.Key_L && !row.maybe)
            editor.setLocked(row.cardId, !row.locked);
        else if (enlarges && peek.owner !== line)
            peek.show(line, card, true);
        else if ((enlarges || (event.key === Qt.Key_Escape && peek.visible)) && peek.owner === line)
            peek.hide(line);
        else
            event.accepted = false;
    }

    Caption {
        objectName: "heading"
        x: 6
        y: 3
        height: line.headroom - y
        visible: text !== ""
        text: line.row.heading
        color: Theme.soft
        Accessible.ignored: true
    }
    CardHandle {
        anchors.fill: ground
        hoverEnabled: false
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        carrier: line.carrier
        card: line.card
        ofDeck: true
        draggable: !line.row.maybe
        onDraggedChanged: line.peek.hide(line)
        onClicked: mouse => { if (mouse.button === Qt.RightButton) line.less(); }
    }
    Box {
        id: ground
        x: 3
        y: line.headroom + 1
        width: parent.width - 3
        height: parent.height - y - 2
        radius: 7
        opacity: line.row.copies > 0 ? 1 : 0.5
        color: line.row.atFault ? Theme.coral : hover.hovered ? Theme.cream : line.row.maybe ? "#E9DEE6" : "#F1E3C2"

        HoverHandler {
            id: hover
            onHoveredChanged: hovered ? line.peek.show(line, line.card, false) : line.peek.hide(line)
        }
        Box {
            anchors.right: parent.right
            width: 50
            height: parent.height
            radius: 7
            color: line.row.maybe ? Theme.soft : Qt.darker(Theme.kindColor(line.card.kind), line.card.kind === "chief" ? 1.9 : 1.15)
        }
        Rectangle {
            id: slice
            z: 1
            x: parent.width - width - 40
            width: hover.hovered && !line.row.maybe ? 116 : 72
            height: parent.height
            color: hover.hovered ? Theme.cream : Theme.kindTint(line.card.kind)
            clip: !hover.hovered

            Art {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: 3
                width: 96
                height: 80
                visible: !hover.hovered
                name: line.card.art ? "cards/" + line.card.art : ""
            }
            Row {
                anchors.centerIn: parent
                visible: hover.hovered

                StepButton {
                    objectName: "rowLock:" + line.row.key
                    width: 26
                    visible: !line.row.maybe
                    iconName: "lock"
                    color: line.row.locked ? Theme.redText : Theme.soft
                    repeats: false
                    text: line.row.locked ? qsTr("Unlock") : qsTr("Lock: the lab keeps it")
                    tip: text
                    onClicked: line.editor.setLocked(line.row.cardId, !line.row.locked)
                }
                StepButton {
                    objectName: "rowAside:" + line.row.key
                    width: 26
                    visible: !line.row.maybe
                    iconName: "bookmark-empty"
                    color: Theme.soft
                    repeats: false
                    text: qsTr("Move to the maybeboard")
                    tip: text
                    onClicked: line.editor.setAside(line.row.cardId)
                }
                StepButton {
                    objectName: "rowLess:" + line.row.key
                    width: 32
                    iconName: line.row.maybe ? "close" : "minus"
                    color: Theme.ink
                    text: qsTr("Remove %1").arg(line.name)
                    tip: line.row.maybe ? qsTr("Forget it") : ""
                    useful: line.row.copies > 0
                    onClicked: line.less()
                }
                StepButton {
                    objectName: "rowMore:" + line.row.key
                    width: 32
                    iconName: line.row.maybe ? "up" : "plus"
                    color: Theme.ink
                    text: qsTr("Add %1").arg(line.name)
                    tip: line.row.maybe ? qsTr("Put one in the deck") : ""
                    useful: line.editor.copies.of(line.row.cardId) < line.card.maxCopies
                    onClicked: line.more()
                }
            }
        }
        Icon {
            id: lock
            objectName: "locked:" + line.row.key
            x: slice.x - width - 2
            anchors.verticalCenter: parent.verticalCenter
            visible: line.row.locked && !hover.hovered
            name: visible ? "lock" : ""
            size: 20
            color: Theme.redText
        }
        CardText {
            anchors.right: parent.right
            width: 40
            height: parent.height
            text: "×" + line.row.copies
            size: Theme.fontSize(17)
            weight: Font.ExtraBold
            color: Theme.white
        }
        CostBadge {
            anchors.verticalCenter: parent.verticalCenter
            visible: !line.row.atFault
            game: line.card.game
            text: line.card.cost
            size: parent.height + 1
        }
        Icon {
            x: 3
            anchors.verticalCenter: parent.verticalCenter
            name: line.row.atFault ? "warning" : ""
            size: 22
            color: Theme.ink
        }
        PlainLabel {
            x: parent.height + 8
            width: (lock.visible ? lock.x : slice.x) - x - 4
            height: parent.height
            text: line.name
            weight: Font.Bold
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 13
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        FocusRing {
            anchors.margins: -2
            visible: line.activeFocus && Navigation.byKeyboard
            radius: 9
        }
    }
}
