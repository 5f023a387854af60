import QtQuick
import RindRing

// The pause between two rounds: who took the last one, and who opens the next.
Panel {
    id: card

    required property ringBell bell
    property real swing

    objectName: "bellCard"
    implicitWidth: 540 * Math.sqrt(Theme.textScale)
    implicitHeight: lines.height + 40
    paper: true
    radius: 18
    border.width: 4
    Accessible.role: Accessible.Notification
    Accessible.name: `${bell.title}. ${bell.score}. ${bell.rest} ${bell.opener}.`
    Component.onCompleted: Later.call(() => ScreenReader.announce(card, card.Accessible.name))

    NumberAnimation on swing { to: 1; duration: Theme.ms(1300) }

    Art {
        x: 16
        anchors.verticalCenter: parent.verticalCenter
        width: 130
        height: 130
        name: "parts/bell"
        transformOrigin: Item.Top
        rotation: 22 * Math.sin(card.swing * 26) * (1 - card.swing)
    }
    Column {
        id: lines
        x: 160
        y: 20
        width: card.width - x - 22
        spacing: 8

        Heading {
            text: card.bell.title
            size: 32
            color: Theme.ink
        }
        PlainLabel {
            objectName: "bellScore"
            width: parent.width
            text: card.bell.score
            size: 21
            weight: Font.Bold
            color: Theme.ink
            wrapMode: Text.Wrap
        }
        PlainLabel {
            width: parent.width
            text: card.bell.rest
            color: Theme.soft
            wrapMode: Text.Wrap
        }
        Tag {
            objectName: "bellOpener"
            maximumWidth: parent.width
            text: card.bell.opener
            iconName: card.bell.doubled ? "warning" : "next"
            size: 19
            color: Theme.cheese
            textColor: Theme.ink
        }
    }
}
