import QtQuick
import RindRing

// The coach's reason for a hint, in words at the top of the table and in arrows on it.
Item {
    id: note

    required property HintReason reason
    required property Item scope

    anchors.fill: parent

    CoachArrows {
        scope: note.scope
        arrows: note.reason.arrows
    }
    Panel {
        x: (parent.width - width) / 2
        y: 6
        width: 600
        height: Math.max(72, words.implicitHeight + 20)
        visible: words.text !== ""
        paper: true
        border.width: 3

        Art {
            x: 8
            anchors.verticalCenter: parent.verticalCenter
            width: 60
            height: 60
            name: "parts/coach"
        }
        PlainLabel {
            id: words
            objectName: "hintReason"
            x: 76
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x - 12
            text: note.reason.text
            color: Theme.ink
            lineHeight: 1.1
            wrapMode: Text.Wrap
        }
    }
}
