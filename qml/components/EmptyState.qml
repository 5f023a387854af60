import QtQuick
import RindRing

// Stands in for a list that has nothing to show. Its children go below the message.
Column {
    property alias art: picture.name
    property alias text: message.text

    anchors.centerIn: parent
    width: Math.min(parent.width - 32, 520)
    spacing: Theme.margin

    Art {
        id: picture
        anchors.horizontalCenter: parent.horizontalCenter
        width: 216
        height: 180
    }
    Heading {
        id: message
        width: parent.width
        size: 22
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
