import QtQuick
import RindRing

// One keyword explained, on paper.
Column {
    id: root

    required property glossaryTerm modelData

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
            name: root.modelData.icon
            size: 22
            color: Theme.soft
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            text: root.modelData.term
            size: 16
            weight: Font.Bold
            color: Theme.ink
        }
    }
    PlainLabel {
        width: parent.width
        text: root.modelData.meaning
        size: 15
        color: Theme.soft
        wrapMode: Text.Wrap
        lineHeight: 1.1
    }
}
