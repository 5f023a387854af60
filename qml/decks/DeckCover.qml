import QtQuick
import RindRing

// The picture that stands for a deck.
Box {
    id: cover

    required property libraryDeck deck

    height: width
    radius: width / 9
    color: Theme.kindTint(deck.cover.kind)
    border.color: Theme.ink
    border.width: 2

    Item {
        anchors.fill: parent
        anchors.margins: 2
        clip: true

        Art {
            anchors.centerIn: parent
            width: parent.width * 1.2
            height: parent.height
            name: cover.deck.cover.art ? "cards/" + cover.deck.cover.art : "parts/cheese"
        }
    }
}
