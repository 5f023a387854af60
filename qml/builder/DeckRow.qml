import QtQuick
import RindRing

// A card of the deck and its copies.
Item {
    id: line

    required property int index
    required property deckCard row
    required property DeckEditor editor
    required property CardPeek peek
    required property CardDrag carrier
    readonly property cardData card: row.card
    readonly property string name: card.valid ? card.inLanguage(Settings.language).name : row.key

    objectName: "row:" + row.key
    width: ListView.view.width - 12
    height: Theme.fontSize(17) + 12
    opacity: row.copies > 0 ? 1 : 0.5
    Accessible.role: Accessible.ListItem
    Accessible.name: `${name} ×${row.copies}`
    onActiveFocusChanged: {
        peek.hide(line);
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
            editor.add(row.key);
        else if ([Qt.Key_Minus, Qt.Key_Delete, Qt.Key_Left].includes(event.key))
            editor.remove(row.key);
        else if (enlarges && peek.owner !== line)
            peek.show(line, card, true);
        else if ((enlarges || event.key === Qt.Key_Escape) && peek.owner === line)
            peek.hide(line);
        else
            event.accepted = false;
    }

    HoverHandler {
        id: hover
        onHoveredChanged: hovered ? line.peek.show(line, line.card, false) : line.peek.hide(line)
    }
    CardHandle {
        anchors.fill: parent
        hoverEnabled: false
        carrier: line.carrier
        card: line.card
        ofDeck: true
        onDraggedChanged: line.peek.hide(line)
    }
    Box {
        id: ground
        x: 3
        y: 1
        width: parent.width - 3
        height: parent.height - 3
        radius: 7
        color: line.row.atFault ? Theme.coral : hover.hovered ? Theme.cream : "#F1E3C2"

        Box {
            anchors.right: parent.right
            width: 50
            height: parent.height
            radius: 7
            color: Qt.darker(Theme.kindColor(line.card.kind), line.card.kind === "chief" ? 1.9 : 1.15)
        }
        Rectangle {
            id: slice
            x: parent.width - width - 40
            width: 72
            height: parent.height
            color: hover.hovered ? Theme.cream : Theme.kindTint(line.card.kind)
            clip: true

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
                    objectName: "rowLess:" + line.row.key
                    iconName: "minus"
                    color: Theme.ink
                    text: qsTr("Remove %1").arg(line.name)
                    useful: line.row.copies > 0
                    onClicked: line.editor.remove(line.row.key)
                }
                StepButton {
                    iconName: "plus"
                    color: Theme.ink
                    text: qsTr("Add %1").arg(line.name)
                    useful: line.row.copies < line.card.maxCopies
                    onClicked: line.editor.add(line.row.key)
                }
            }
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
            width: slice.x - x - 4
            height: parent.height
            text: line.name
            weight: Font.Bold
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 14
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
