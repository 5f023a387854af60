import QtQuick
import RindRing

// The coach's reason for a hint, in words at the top of the table and in arrows on it.
Item {
    id: note

    required property HintReason reason
    required property Item scope
    // In the column at the right, where the top of the table holds figures that the reason speaks of.
    property bool inColumn: false

    anchors.fill: parent

    CoachArrows {
        scope: note.scope
        arrows: note.reason.arrows
    }
    Panel {
        x: note.inColumn ? parent.width - width - 6 : (parent.width - width) / 2
        y: note.inColumn ? 56 : 4
        width: note.inColumn ? 240 : 560
        height: Math.max(68, words.y + words.implicitHeight + 10)
        visible: words.text !== ""
        paper: true
        border.width: 3

        Art {
            x: note.inColumn ? (parent.width - width) / 2 : 8
            y: 6
            width: 56
            height: 56
            name: "parts/coach"
        }
        PlainLabel {
            id: words
            objectName: "hintReason"
            x: note.inColumn ? 14 : 72
            y: note.inColumn ? 68 : Math.max(10, (68 - implicitHeight) / 2)
            width: parent.width - x - 12
            text: note.reason.text
            color: Theme.ink
            lineHeight: 1.1
            wrapMode: Text.Wrap
        }
    }
}
