import QtQuick
import RindRing

// The ground of a player's plate, slanted on the edge that faces the middle.
Item {
    id: shape

    property int side
    readonly property real slant: 18

    clip: true

    Rectangle {
        width: shape.width
        height: shape.height
        antialiasing: true
        color: shape.side === 0 ? Theme.ownPlate : Theme.foePlate
        transform: Matrix4x4 {
            matrix: Qt.matrix4x4(1, (shape.side === 0 ? -1 : 1) * shape.slant / shape.height, 0, 0,
                                 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
        }
    }
}
