pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The gallery's page about one card.
Panel {
    id: notes

    property cardData card
    readonly property cardData shown: card.inLanguage(Settings.language)

    onCardChanged: area.scrollBy(-Infinity)

    CardFace {
        id: face
        objectName: "detailCard"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 20
        width: Math.min(parent.width - 80, parent.height * 0.35)
        card: notes.card
    }
    Panel {
        anchors.fill: parent
        anchors.margins: 10
        anchors.topMargin: face.y + face.height + 20
        visible: notes.card.valid
        paper: true

        ScrollArea {
            id: area
            anchors.fill: parent
            anchors.margins: 14
            anchors.rightMargin: 4
            spacing: 8
            barColor: Theme.soft
            Accessible.name: notes.shown.spoken

            Caption {
                width: area.innerWidth
                visible: text !== ""
                text: notes.shown.subtitle
                color: Theme.soft
                wrapMode: Text.Wrap
            }
            PlainLabel {
                objectName: "detailText"
                width: area.innerWidth
                text: notes.shown.text
                size: 18
                weight: Font.DemiBold
                color: Theme.ink
                wrapMode: Text.Wrap
                lineHeight: 1.1
            }
            PlainLabel {
                width: area.innerWidth
                visible: text !== ""
                text: notes.shown.flavour
                size: 16
                font.family: Theme.serif
                font.italic: true
                color: Theme.soft
                wrapMode: Text.Wrap
                lineHeight: 0.9
            }
            PlainLabel {
                width: area.innerWidth
                text: notes.card.starting ? qsTr("Never in a deck.")
                    : qsTr("Up to %1 in a deck; the standard deck has %2.")
                        .arg(notes.card.maxCopies).arg(notes.card.standardCopies)
                size: 15
                color: Theme.soft
                wrapMode: Text.Wrap
            }
            Repeater {
                model: notes.shown.glossary

                GlossaryEntry {
                    required property var modelData

                    width: area.innerWidth
                    entry: modelData
                }
            }
        }
    }
}
