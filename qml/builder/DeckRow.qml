import QtQuick
import RindRing

// A card of the deck and its copies.
Item {
    id: row

    required property int index
    required property string key
    required property cardData card
    required property int copies
    required property bool atFault
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    readonly property string name: card.valid ? card.inLanguage(Settings.language).name : key

    objectName: "row:" + key
    width: ListView.view.width - 12
    height: Theme.fontSize(17) + 12
    opacity: copies > 0 ? 1 : 0.5
    Accessible.role: Accessible.ListItem
    Accessible.name: `${name} ×${copies}`
    onActiveFocusChanged: {
        peek.hide(row);
        if (activeFocus)
            peek.lastCard = card;
    }
    Keys.onPressed: event => {
        const enlarges = event.key === Qt.Key_I && event.modifiers === Qt.ControlModifier;
        event.accepted = true;
        // A held key would go on to the row that takes this one's place.
        if (event.isAutoRepeat && [Qt.Key_Minus, Qt.Key_Delete, Qt.Key_Left].includes(event.key))
            return;
        if ([Qt.Key_Plus, Qt.Key_Equal, Qt.Key_Right].includes(event.key))
            editor.add(key);
        else if ([Qt.Key_Minus, Qt.Key_Delete, Qt.Key_Left].includes(event.key))
            editor.remove(key);
        else if (enlarges && peek.owner !== row)
            peek.show(row, card, true);
        else if ((enlarges || event.key === Qt.Key_Escape) && peek.owner === row)
            peek.hide(row);
        else
            event.accepted = false;
    }

    HoverHandler {
        id: hover
        onHoveredChanged: hovered ? row.peek.show(row, row.card, false) : row.peek.hide(row)
    }
    CardHandle {
        anchors.fill: parent
        hoverEnabled: false
        carrier: row.carrier
        card: row.card
        ofDeck: true
        onDraggedChanged: row.peek.hide(row)
    }
    Box {
        id: ground
        x: 3
        y: 1
        width: parent.width - 3
        height: parent.height - 3
        radius: 7
        color: row.atFault ? Theme.coral : hover.hovered ? Theme.cream : "#F1E3C2"

        Box {
            anchors.right: parent.right
            width: 50
            height: parent.height
            radius: 7
            color: Qt.darker(Theme.kindColor(row.card.kind), row.card.kind === "chief" ? 1.9 : 1.15)
        }
        Rectangle {
            id: slice
            x: parent.width - width - 40
            width: 72
            height: parent.height
            color: hover.hovered ? Theme.cream : Theme.kindTint(row.card.kind)
            clip: true

            Art {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: 3
                width: 96
                height: 80
                visible: !hover.hovered
                name: row.card.art ? "cards/" + row.card.art : ""
            }
            Row {
                anchors.centerIn: parent
                visible: hover.hovered

                StepButton {
                    objectName: "rowLess:" + row.key
                    iconName: "minus"
                    color: Theme.ink
                    text: qsTr("Remove %1").arg(row.name)
                    useful: row.copies > 0
                    onClicked: row.editor.remove(row.key)
                }
                StepButton {
                    iconName: "plus"
                    color: Theme.ink
                    text: qsTr("Add %1").arg(row.name)
                    useful: row.copies < row.card.maxCopies
                    onClicked: row.editor.add(row.key)
                }
            }
        }
        CardText {
            anchors.right: parent.right
            width: 40
            height: parent.height
            text: "×" + row.copies
            size: Theme.fontSize(17)
            weight: Font.ExtraBold
            color: Theme.white
        }
        CostBadge {
            anchors.verticalCenter: parent.verticalCenter
            visible: !row.atFault
            game: row.card.game
            text: row.card.cost
            size: parent.height + 1
        }
        Icon {
            x: 3
            anchors.verticalCenter: parent.verticalCenter
            name: row.atFault ? "warning" : ""
            size: 22
            color: Theme.ink
        }
        PlainLabel {
            x: parent.height + 8
            width: slice.x - x - 4
            height: parent.height
            text: row.name
            weight: Font.Bold
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        FocusRing {
            anchors.margins: -2
            visible: row.activeFocus && Navigation.byKeyboard
            radius: 9
        }
    }
}
