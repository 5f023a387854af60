pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A few cards that are taken together, under a title. Set its size; the cards fit themselves in.
Pressable {
    id: tile

    property string title
    property string blurb
    property string iconName: "deck"
    property color tint: Theme.purple
    property list<cardData> cards
    property CardPeek peek
    readonly property real headroom: title ? Math.max(70, words.y + words.height) + 18 : 22
    readonly property real cardWidth: Math.min((width - 24 - 10 * (cards.length - 1)) / Math.max(1, cards.length), (height - headroom - 18) / 1.4)
    // The card that Ctrl+I has enlarged.
    property int peeked: -1

    function peekAt(place: int) {
        if (peeked >= 0)
            peek?.hide(faces.itemAt(peeked));
        peeked = place < cards.length ? place : -1;
        if (peeked >= 0)
            peek?.show(faces.itemAt(peeked), cards[peeked], true);
    }

    text: `${title ? title + ". " : ""}${blurb} ${Array.from(cards).map(card => card.inLanguage(Settings.language).spoken).join(" ")}`
    role: Accessible.RadioButton
    onActiveFocusChanged: peekAt(-1)
    // The enlargement would hide what the pick changes.
    onClicked: peek?.hide(peek.owner)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_I && event.modifiers === Qt.ControlModifier;
        if (event.accepted)
            peekAt(peeked + 1);
    }

    background: ChoicePanel {
        chosen: tile.isOn
        hovered: tile.hovered
        focused: tile.showsFocus
    }
    TickMark {
        x: 16
        y: 18
        visible: tile.title !== ""
        size: 52
        color: tile.tint
        iconName: tile.iconName
        iconColor: Theme.white
    }
    Column {
        id: words
        x: 78
        y: 14
        width: parent.width - x - 14
        visible: tile.title !== ""

        Heading {
            width: parent.width - 34
            text: tile.title
            color: tile.isOn ? Theme.ink : Theme.paper
            fontSizeMode: Text.HorizontalFit
            Accessible.ignored: true
        }
        PlainLabel {
            width: parent.width
            text: tile.blurb
            color: tile.isOn ? Theme.soft : Theme.mute
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 12
            Accessible.ignored: true
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: tile.headroom + (tile.height - tile.headroom - 18 - height) / 2
        spacing: 10

        Repeater {
            id: faces
            model: tile.cards.length

            PeekedCard {
                required property int index

                width: tile.cardWidth
                card: tile.cards[index] ?? Services.card(Game.Ring, "")
                peek: tile.peek
                Accessible.ignored: true

                TickMark {
                    x: (parent.width - width) / 2
                    y: -12
                    visible: tile.isOn
                    size: 24
                    iconName: "plus"
                }
            }
        }
    }
}
