pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The picture that stands for a deck.
Box {
    id: cover

    required property libraryDeck deck

    height: width
    radius: width / 9
    color: deck.leader.valid ? deck.leader.school.color : Theme.kindTint(deck.cover.kind)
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
    Repeater {
        model: cover.deck.leader.valid && cover.deck.leader.cardId !== cover.deck.cover.cardId ? 1 : 0

        LeaderBadge {
            x: cover.width - width + 3
            y: cover.height - height + 3
            size: Math.max(24, cover.width * 0.42)
            leader: cover.deck.leader
            color: Theme.cellar
            border.color: Theme.paper
        }
    }
}
