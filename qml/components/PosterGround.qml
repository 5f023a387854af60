import QtQuick
import RindRing

// Where a game's Contenders stand, 150 above its bottom edge: the ring, or a shelf of the cellar.
Item {
    id: ground

    property int game

    RingBackdrop {
        anchors.fill: parent
        visible: ground.game === Game.Ring
        unit: 1.48
    }
    Art {
        anchors.fill: parent
        name: ground.game === Game.Ring ? "" : "frames/wall"
        fillMode: Image.PreserveAspectCrop
        detail: 0.5
    }
    Rectangle {
        x: -3
        y: parent.height - 176
        width: parent.width + 6
        height: 180
        visible: ground.game !== Game.Ring
        color: "#5A3624"
        border.color: Theme.ink
        border.width: 3

        Rectangle {
            width: parent.width
            height: 62
            color: "#A0623A"
            border.color: Theme.ink
            border.width: 3
        }
    }
    Rays { opacity: ground.game === Game.Ring ? 0.04 : 0.07 }
}
