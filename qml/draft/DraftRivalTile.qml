import QtQuick
import RindRing

// A computer that drafted from the same offers, and how the match against it went.
Item {
    id: tile

    property draftRival rival
    property int number
    required property CardPeek peek
    readonly property bool met: rival.beaten || rival.lostTo
    readonly property cardData leader: rival.deck.leader.inLanguage(Settings.language)

    signal deckWanted

    Accessible.role: Accessible.Grouping
    Accessible.name: `${rival.name}, ${status.text}`

    ChoicePanel {
        anchors.fill: parent
        chosen: tile.rival.isNext
        ticked: false
    }
    Portrait {
        id: picture
        x: face.visible ? 18 : (parent.width - width) / 2
        y: 20
        size: 146
        side: 1
        face: tile.rival.face
        color: tile.rival.isNext || tile.rival.lostTo ? Theme.blue : Theme.stone
        border.color: tile.rival.isNext ? Theme.ink : Theme.paper
        rotation: tile.rival.beaten ? 14 : 0
    }
    PeekedCard {
        id: face
        x: parent.width - width - 22
        y: 18
        width: 112
        visible: card.valid
        card: tile.leader
        peek: tile.peek
    }
    Tag {
        id: status
        objectName: "rivalStatus:" + tile.number
        x: picture.x + (picture.width - width) / 2
        y: picture.y + picture.height - 16
        text: tile.rival.beaten ? qsTr("You won") : tile.rival.lostTo ? qsTr("You lost") : tile.rival.isNext ? qsTr("Next up") : qsTr("Rival %1").arg(tile.number + 1)
        iconName: tile.rival.beaten ? "check" : tile.rival.lostTo ? "close" : tile.rival.isNext ? "star" : ""
        color: tile.rival.beaten ? Theme.lime : tile.rival.lostTo ? Theme.coral : tile.rival.isNext ? Theme.cheese : Theme.stone
        textColor: tile.met || tile.rival.isNext ? Theme.ink : Theme.paper
    }
    Heading {
        id: name
        x: 14
        y: 184
        width: parent.width - 28
        height: 34
        text: tile.rival.name
        color: tile.rival.isNext ? Theme.ink : Theme.paper
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
    }
    PlainLabel {
        x: name.x
        y: name.y + name.height
        width: name.width
        text: qsTr("%n card(s) in common with you", "", tile.rival.shared)
        size: 16
        color: tile.rival.isNext ? Theme.soft : Theme.mute
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 12
        spacing: 8

        PosterButton {
            objectName: "rivalDeck:" + tile.number
            width: Math.min(implicitWidth, review.visible ? 146 : 290)
            iconName: "eye"
            text: qsTr("Deck")
            Accessible.name: qsTr("The deck drafted by %1").arg(tile.rival.name)
            onClicked: tile.deckWanted()
        }
        PosterButton {
            id: review
            objectName: "reviewDraftMatch:" + tile.number
            width: Math.min(implicitWidth, 160)
            visible: tile.rival.matchId > 0
            iconName: "search"
            text: qsTr("Review")
            Accessible.name: qsTr("Review the match against %1").arg(tile.rival.name)
            onClicked: {
                // So that the way back from the review leads here.
                Navigation.open("draft");
                Navigation.open("review", {matchId: tile.rival.matchId});
            }
        }
    }
}
