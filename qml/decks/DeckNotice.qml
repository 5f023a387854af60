import QtQuick
import QtQuick.Layouts
import RindRing

// A line about a deck, on paper. Its children are the chips that follow the line.
Panel {
    property alias text: line.text
    default property alias chips: row.data

    implicitHeight: Math.max(36, row.implicitHeight + 12)
    paper: true

    RowLayout {
        id: row
        x: 14
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - 22
        spacing: 6

        PlainLabel {
            id: line
            Layout.fillWidth: true
            size: 16
            color: Theme.ink
            wrapMode: Text.Wrap
        }
    }
}
