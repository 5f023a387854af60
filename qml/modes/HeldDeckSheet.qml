pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// The cards of a deck, to read or, if it `picks`, to choose one from.
Sheet {
    id: sheet

    property heldDeck deck
    property bool picks: false
    property string note
    readonly property list<heldCard> cards: deck.cards

    signal picked(string cardId)

    function pick(index: int) {
        if (!picks)
            return;
        const cardId = cards[index].card.cardId;
        close();
        picked(cardId);
    }

    sheetWidth: 1300
    firstFocus: grid
    onAboutToShow: {
        grid.currentIndex = 0;
        grid.positionViewAtBeginning();
    }

    PlainLabel {
        id: noteLabel
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.note
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    GridView {
        id: grid

        readonly property int columns: Math.max(1, Math.round(width / (158 * Theme.textScale)))

        objectName: "heldCards"
        Layout.fillWidth: true
        implicitHeight: Math.min(Math.ceil(count / columns) * cellHeight, sheet.bodyRoom - (noteLabel.visible ? noteLabel.height + Theme.gap : 0))
        cellWidth: Math.max(40, Math.floor((width - 12) / columns))
        cellHeight: Math.ceil((cellWidth - 18) * 1.4 + 34)
        model: sheet.cards.length
        cacheBuffer: 0
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: sheet.title
        T.ScrollBar.vertical: PosterScrollBar {}
        Keys.onReturnPressed: sheet.pick(currentIndex)
        Keys.onEnterPressed: sheet.pick(currentIndex)
        Keys.onSpacePressed: sheet.pick(currentIndex)
        delegate: Item {
            id: cell

            required property int index
            readonly property int copies: sheet.cards[index]?.copies ?? 0
            readonly property bool borrowed: sheet.cards[index]?.borrowed ?? false

            objectName: "held:" + face.card.cardId
            width: grid.cellWidth
            height: grid.cellHeight
            Accessible.role: Accessible.ListItem
            Accessible.name: `${count.text} ${face.shown.spoken}`
            Accessible.onPressAction: {
                if (!Navigation.isBehindSheet(cell))
                    sheet.pick(index);
            }

            CardFace {
                id: face
                x: 9
                y: 9
                width: parent.width - 18
                card: sheet.cards[cell.index]?.card ?? Services.card(Game.Ring, "")
                rim: pointer.containsMouse ? Theme.lime : "transparent"
                Accessible.ignored: true

                FocusRing {
                    anchors.margins: -8
                    visible: cell.activeFocus && Navigation.byKeyboard
                    radius: 18
                }
            }
            Tag {
                id: count
                x: (parent.width - width) / 2
                y: face.y + face.height - 6
                maximumWidth: cell.width
                text: cell.borrowed ? qsTr("×%1, borrowed").arg(cell.copies) : "×" + cell.copies
                color: cell.borrowed ? Theme.coral : Theme.cheese
                textColor: Theme.ink
                Accessible.ignored: true
            }
            MouseArea {
                id: pointer
                anchors.fill: face
                enabled: sheet.picks
                hoverEnabled: true
                cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
                onClicked: sheet.pick(cell.index)
            }
        }
    }
}
