pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A word explained on paper, or a card enlarged.
Item {
    id: meaning

    property explanation shown
    readonly property real wordWidth: 320 * Theme.textScale

    implicitWidth: shown.card.valid ? detail.width : wordWidth
    implicitHeight: shown.card.valid ? detail.height : paper.height

    OnDemand {
        id: detail
        active: meaning.shown.card.valid
        sourceComponent: CardDetail {
            cardWidth: 220
            card: meaning.shown.card
        }
    }
    Panel {
        id: paper
        width: meaning.wordWidth
        height: column.height + 24
        visible: !meaning.shown.card.valid
        paper: true

        Column {
            id: column
            x: 14
            y: 10
            width: parent.width - 28
            spacing: 8

            GlossaryEntry {
                width: parent.width
                modelData: meaning.shown.term
            }
            PlainLabel {
                objectName: "wordNote"
                width: parent.width
                visible: text !== ""
                text: meaning.shown.note
                size: 15
                weight: Font.Bold
                color: Theme.ink
                wrapMode: Text.Wrap
            }
            WordDiagram {
                width: parent.width
                word: meaning.shown.term.id
            }
        }
    }
}
