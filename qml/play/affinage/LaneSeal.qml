import QtQuick
import RindRing

// Wax over a whole lane. Its origin is the lane's youngest cell.
Item {
    id: seal

    property int side

    objectName: "seal"
    NumberAnimation on opacity { from: 0; to: 1; duration: Theme.fade(240) }

    Box {
        id: glaze
        x: seal.side === 0 ? -5 : -461
        y: -4
        width: 570
        height: 120
        radius: 6
        color: Qt.alpha(Theme.red, 0.2)
    }
    Art {
        x: glaze.x
        y: -8
        width: 570
        height: 32
        name: "parts/seal-drips"
    }
    Art {
        x: seal.side === 0 ? -55 : 107
        y: 58
        width: 52
        height: 52
        name: "parts/seal"
    }
}
