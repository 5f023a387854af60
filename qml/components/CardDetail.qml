pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A card enlarged, beside its whole rules, what has changed on it and what its keywords mean.
Item {
    id: detail

    property alias card: face.card
    property alias cost: face.cost
    property alias attack: face.attack
    property alias defence: face.defence
    // Sentences, such as "+1 attack".
    property list<string> changes
    // Keywords that the card has gained.
    property list<string> extraKeywords
    property real cardWidth: 260
    property real notesWidth: 300 * Theme.textScale
    // Puts the notes on the left.
    property bool flipped: false

    implicitWidth: cardWidth + Theme.gap + notesWidth
    implicitHeight: Math.max(face.height, notes.height)

    CardFace {
        id: face
        x: detail.flipped ? detail.notesWidth + Theme.gap : 0
        width: detail.cardWidth
    }
    Panel {
        id: notes
        x: detail.flipped ? 0 : detail.cardWidth + Theme.gap
        width: detail.notesWidth
        height: column.height + 28
        visible: face.card.valid
        paper: true

        Column {
            id: column
            x: 14
            y: 14
            width: parent.width - 28
            spacing: 10

            PlainLabel {
                width: parent.width
                // Only where the card says it in signs or in small print.
                visible: face.card.game === Game.Ring || face.shown.note.length > 60
                text: face.shown.text
                weight: Font.DemiBold
                color: Theme.ink
                wrapMode: Text.Wrap
                lineHeight: 1.1
            }
            Repeater {
                model: detail.changes

                PlainLabel {
                    required property string modelData

                    width: column.width
                    text: modelData
                    size: 16
                    weight: Font.Bold
                    color: Theme.redText
                    wrapMode: Text.Wrap
                }
            }
            Repeater {
                model: face.shown.glossaryWith(detail.extraKeywords)

                GlossaryEntry { width: column.width }
            }
        }
    }
}
