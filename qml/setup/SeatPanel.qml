import QtQuick
import QtQuick.Layouts
import RindRing

// One side of the table: its deck and, between two people, its player's name.
Panel {
    id: seat

    required property DeckLibrary library
    property alias title: heading.text
    property alias deck: decks.chosenKey
    property alias named: field.visible
    property alias name: field.text
    property alias defaultName: field.placeholderText
    property color plate

    signal picked(string key)
    signal renamed(string name)

    Box {
        id: band
        width: parent.width
        height: 54
        radius: Theme.radius
        color: seat.plate

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: 10
            spacing: Theme.gap

            Heading {
                id: heading
                Layout.fillWidth: !field.visible
                size: 20
                elide: Text.ElideRight
            }
            Field {
                id: field
                objectName: seat.objectName + "Name"
                Layout.fillWidth: true
                iconName: "player"
                maximumLength: 16
                Accessible.name: qsTr("Name of %1").arg(placeholderText)
                onTextEdited: seat.renamed(text)
            }
        }
    }
    DeckList {
        id: decks
        objectName: seat.objectName + "Deck"
        x: 8
        y: band.height + 6
        width: parent.width * 0.47
        height: parent.height - y - 8
        library: seat.library
        takesAny: false
        Accessible.name: seat.named ? qsTr("Deck of %1").arg(seat.name || seat.defaultName) : seat.title
        onPicked: key => seat.picked(key)
    }
    Panel {
        anchors.fill: parent
        anchors.margins: 10
        anchors.leftMargin: decks.x + decks.width
        anchors.topMargin: decks.y + 2
        paper: true

        ScrollArea {
            id: listing
            anchors.fill: parent
            anchors.margins: 12
            anchors.rightMargin: 2
            barColor: Theme.soft
            Accessible.name: qsTr("Cards in the deck")

            PlainLabel {
                objectName: seat.objectName + "Plan"
                width: listing.innerWidth
                visible: text !== ""
                bottomPadding: 8
                text: decks.plan
                size: 15
                weight: Font.Bold
                color: Theme.ink
                wrapMode: Text.Wrap
            }
            PlainLabel {
                objectName: seat.objectName + "Cards"
                width: listing.innerWidth
                text: decks.listing
                size: 15
                color: Theme.ink
                wrapMode: Text.Wrap
                lineHeight: 1.2
            }
        }
    }
}
