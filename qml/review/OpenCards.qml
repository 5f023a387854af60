pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A titled row of small cards that are only to be looked at. The one pointed at is enlarged.
Item {
    id: row

    property alias title: caption.text
    property alias titleSize: caption.size
    property list<cardData> cards
    property int hovered: -1
    property int focused: 0
    readonly property int enlarged: hovered >= 0 ? hovered : activeFocus && Navigation.byKeyboard ? focused : -1
    readonly property real cardHeight: height - caption.height - 2
    readonly property real cardWidth: cardHeight / 1.4
    readonly property real pitch: Math.min(cardWidth + 4, (width - cardWidth) / Math.max(1, cards.length - 1))

    implicitWidth: Math.max(caption.implicitWidth, cards.length * (cardWidth + 4))
    z: enlarged >= 0 ? 5 : 0
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: `${title}: ${Array.from(cards, card => card.name).join(", ") || none.text}`
    Keys.onLeftPressed: focused = Math.max(0, focused - 1)
    Keys.onRightPressed: focused = Math.max(0, Math.min(cards.length - 1, focused + 1))
    onCardsChanged: focused = 0

    Caption { id: caption }
    PlainLabel {
        id: none
        y: caption.height + 8
        visible: row.cards.length === 0
        text: qsTr("No card")
        color: Theme.mute
    }
    FocusRing { visible: row.activeFocus && Navigation.byKeyboard }
    Repeater {
        model: row.cards

        CardFace {
            id: face

            required property int index
            required property cardData modelData

            objectName: `${row.objectName}:${card.cardId}`
            x: index * row.pitch
            y: row.height - height
            width: row.cardWidth
            height: row.cardHeight
            card: modelData
        }
    }
    MouseArea {
        y: caption.height
        width: row.cards.length ? (row.cards.length - 1) * row.pitch + row.cardWidth : 0
        height: row.cardHeight
        hoverEnabled: true
        onPositionChanged: mouse => row.hovered = Math.max(0, Math.min(row.cards.length - 1, Math.floor(mouse.x / row.pitch)))
        onExited: row.hovered = -1
    }
    Repeater {
        model: row.enlarged >= 0 && row.enlarged < row.cards.length ? 1 : 0

        CardFace {
            x: Math.max(0, Math.min(row.enlarged * row.pitch, row.width - width))
            y: -height - 6
            width: 220
            height: 308
            card: row.cards[row.enlarged] ?? Services.card(Game.None, "")
        }
    }
}
