import QtQuick
import RindRing

// What the player has: a leader, lives, charms and a deck.
Box {
    id: plate

    required property int game
    required property runView view
    required property CardPeek peek
    readonly property cardData leader: view.deck.leader.inLanguage(Settings.language)

    signal deckWanted

    component Label: Caption {
        y: 8
        color: Theme.paper
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }

    height: 104
    radius: Theme.radius
    color: Theme.ownPlate
    border.color: Qt.lighter(Theme.ownPlate, 1.3)
    border.width: 2

    Portrait {
        id: face
        x: 12
        anchors.verticalCenter: parent.verticalCenter
        size: 78
        face: plate.view.face
        color: plate.leader.school.color

        HoverHandler {
            onHoveredChanged: hovered ? plate.peek.show(face, plate.leader, true) : plate.peek.hide(face)
        }
    }
    Heading {
        x: 100
        y: 6
        width: 226
        height: 32
        text: plate.leader.name
        size: 20
        fontSizeMode: Text.Fit
    }
    RunText {
        x: 100
        y: 38
        width: 226
        height: 62
        text: plate.leader.note || plate.leader.text
        size: 16
        Accessible.ignored: false
    }
    Label {
        x: 334
        width: 126
        text: qsTr("Lives")
    }
    RunLives {
        x: 397 - width / 2
        y: 36
        game: plate.game
        view: plate.view
    }
    Label {
        x: 468
        width: 186
        text: qsTr("Charms")
    }
    RunCharmRow {
        x: 561 - width / 2
        y: 65 - height / 2
        size: Math.min(50, 190 / Math.max(1, charms.length) - spacing)
        fewest: 3
        charms: plate.view.heldCharms
        peek: plate.peek
    }
    Pressable {
        id: deck
        objectName: "ownDeck"
        x: 664
        y: 4
        width: 80
        height: 96
        text: qsTr("See your deck")
        onClicked: plate.deckWanted()

        background: Box {
            radius: 10
            color: deck.hovered ? Qt.lighter(Theme.ownPlate, 1.3) : "transparent"

            FocusRing {
                anchors.margins: 0
                visible: deck.showsFocus
            }
        }
        Label {
            y: 4
            width: parent.width
            text: qsTr("Deck")
        }
        CardBack {
            x: 14
            y: 30
            width: 42
            rotation: -7
            game: plate.game
        }
        Tag {
            x: parent.width - width - 2
            y: parent.height - height - 4
            text: plate.view.deck.size
            color: Theme.paper
            textColor: Theme.ink
            Accessible.ignored: true
        }
    }
}
