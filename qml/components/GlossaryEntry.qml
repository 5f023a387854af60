import QtQuick
import RindRing

// One keyword explained, on paper.
Column {
    id: root

    // {term, icon, meaning}
    required property var entry

    spacing: 4

    Rectangle {
        width: parent.width
        height: 2
        visible: !root.Positioner.isFirstItem
        color: Theme.cream
    }
    Row {
        spacing: 6
        topPadding: 2

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: root.entry.icon
            size: 22
            color: Theme.soft
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: root.entry.term
            size: 16
            weight: Font.Bold
            color: Theme.ink
        }
    }
    PlainLabel {
        width: parent.width
        text: root.entry.meaning
        size: 15
        color: Theme.soft
        wrapMode: Text.Wrap
        lineHeight: 1.1
    }
}
