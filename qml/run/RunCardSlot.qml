import QtQuick
import RindRing

// A card that joins or leaves the deck, or the place for one, above the button that changes it.
Item {
    id: slot

    // Its button's objectName.
    property string name
    property cardData card
    // "plus" or "minus".
    property string sign
    property CardPeek peek
    property alias takesFocus: change.focus

    signal changeWanted

    height: change.y + change.height

    Box {
        anchors.fill: face
        visible: !slot.card.valid
        radius: 12
        color: Qt.alpha(Theme.night, 0.6)
        border.color: Theme.stone
        border.width: 2

        Icon {
            anchors.centerIn: parent
            name: slot.sign
            size: 44
            color: Theme.soft
        }
    }
    PeekedCard {
        id: face
        width: parent.width
        card: slot.card
        rim: slot.sign === "plus" ? Theme.lime : Theme.coral
        peek: slot.peek
        Accessible.ignored: true

        TapHandler { onTapped: slot.changeWanted() }
    }
    TickMark {
        x: (parent.width - width) / 2
        y: -12
        visible: slot.card.valid
        size: 24
        color: face.rim
        iconName: slot.sign
    }
    PosterButton {
        id: change
        objectName: slot.name
        y: face.height + 10
        width: parent.width
        horizontalPadding: 6
        visible: slot.enabled
        text: slot.card.valid ? qsTr("Change") : qsTr("Choose")
        Accessible.name: `${text} ${face.shown.spoken}`
        onClicked: slot.changeWanted()
    }
}
