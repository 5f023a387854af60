import QtQuick
import RindRing

// A side's face: the mouse on the left, the rat on the right.
Box {
    id: portrait

    property int side
    // A character's own picture, in place of those.
    property string face
    property real size: 54

    width: size
    height: size
    radius: size / 2
    color: side === 0 ? Theme.red : Theme.blue
    border.color: size > 40 ? Theme.paper : Theme.ink
    border.width: size > 40 ? 3 : 1

    Art {
        anchors.centerIn: parent
        width: portrait.size * 0.92
        height: width
        name: portrait.face || (portrait.side === 0 ? "parts/face-mouse" : "parts/face-rat")
        mirror: portrait.side === 1
    }
}
