pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// A row of cards. Its button adds the chosen card, and a click on a card takes it away.
RowLayout {
    id: row

    required property Sandbox sandbox
    required property int seat
    // A Sandbox.Pile.
    required property int pile
    property string name
    property string title
    property real cardWidth
    property list<cardData> cards

    spacing: 8

    IconButton {
        objectName: `add:${row.seat}:${row.name}`
        iconName: "plus"
        Accessible.name: qsTr("%1: add %2").arg(row.title).arg(row.sandbox.editor.card.name)
        onClicked: row.sandbox.add(row.seat, row.pile, row.sandbox.editor.cardId)
    }
    PlainLabel {
        Layout.preferredWidth: Theme.fontSize(76)
        text: row.title
        size: 16
        wrapMode: Text.Wrap
    }
    KeyList {
        id: list

        // Many cards overlap, so that all of them stay in view.
        readonly property real stride: Math.min(row.cardWidth + 6, (width - row.cardWidth - 10) / Math.max(1, count - 1))

        function take(place: int) {
            row.sandbox.take(row.seat, row.pile, place);
            currentIndex = Math.min(place, count - 1);
        }

        Layout.fillWidth: true
        Layout.preferredHeight: row.cardWidth * 1.4 + 6
        orientation: ListView.Horizontal
        interactive: false
        keyNavigationEnabled: true
        highlightFollowsCurrentItem: false
        model: row.cards.length
        Accessible.name: row.title
        Accessible.description: row.cards[currentIndex]?.name ?? ""
        Keys.onDeletePressed: take(currentIndex)
        Keys.onReturnPressed: take(currentIndex)
        Keys.onSpacePressed: take(currentIndex)

        delegate: Item {
            id: slot

            required property int index

            z: list.showsFocus && ListView.isCurrentItem ? 100 : index
            width: list.stride
            height: list.height
            Accessible.role: Accessible.ListItem
            Accessible.name: face.shown.name

            Pressable {
                id: button
                objectName: `take:${row.seat}:${row.name}:${slot.index}`
                x: 4
                y: 3
                width: row.cardWidth
                height: width * 1.4
                focusPolicy: Qt.NoFocus
                text: qsTr("Take away %1").arg(face.shown.name)
                onClicked: list.take(slot.index)

                CardFace {
                    id: face
                    width: parent.width
                    card: row.cards[slot.index] ?? row.sandbox.editor.card
                    dimmed: button.hovered
                    Accessible.ignored: true
                }
                Icon {
                    anchors.centerIn: parent
                    visible: button.hovered
                    name: "close"
                    size: 32
                }
                FocusRing {
                    anchors.margins: -3
                    visible: list.showsFocus && slot.index === list.currentIndex
                    radius: 8
                }
            }
        }
    }
}
