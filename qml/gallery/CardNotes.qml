import QtQuick
import RindRing

// The gallery's side panel about one card.
Panel {
    id: notes

    property cardData card

    signal wantsPage

    onCardChanged: area.scrollBy(-Infinity)

    CardFace {
        id: face
        objectName: "detailCard"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 16
        width: Math.min(parent.width - 80, parent.height * 0.32)
        card: notes.card
        own: true
    }
    Panel {
        anchors.fill: parent
        anchors.margins: 10
        anchors.topMargin: face.y + face.height + 16
        anchors.bottomMargin: more.height + 16
        visible: notes.card.valid
        paper: true

        ScrollArea {
            id: area
            anchors.fill: parent
            anchors.margins: 14
            anchors.rightMargin: 4
            barColor: Theme.soft
            Accessible.name: prose.shown.spoken

            CardProse {
                id: prose
                width: area.innerWidth
                card: notes.card
            }
        }
    }
    PosterButton {
        id: more
        objectName: "cardPage"
        x: 10
        y: parent.height - height - 8
        width: parent.width - 20
        visible: notes.card.valid
        iconName: "book"
        text: qsTr("Rulings, decks and record")
        onClicked: notes.wantsPage()
    }
}
