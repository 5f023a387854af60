import QtQuick
import RindRing

// What a character says. Set its width; its tail hangs below it.
Item {
    id: bubble

    property string text
    property real tailX: width / 2

    implicitHeight: words.implicitHeight + 36

    Rectangle {
        x: bubble.tailX - 15
        y: bubble.height - 17
        width: 30
        height: 30
        rotation: 45
        antialiasing: true
        color: Theme.ink
    }
    Box {
        anchors.fill: parent
        radius: 16
        color: Theme.paper
        border.color: Theme.ink
        border.width: 3
    }
    Rectangle {
        x: bubble.tailX - 12
        y: bubble.height - 15
        width: 24
        height: 24
        rotation: 45
        antialiasing: true
        color: Theme.paper
    }
    PlainLabel {
        id: words
        anchors.centerIn: parent
        width: parent.width - 36
        text: bubble.text
        size: 23
        color: Theme.ink
        font.family: Theme.serif
        font.italic: true
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        lineHeight: 0.9
    }
}
