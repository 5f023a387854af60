import QtQuick
import RindRing

// A rounded Rectangle that stays smooth on the scaled stage. The software renderer blits a
// Rectangle's corners pixel by pixel, so this one is drawn at its size on screen and scaled back.
Item {
    id: box

    component Stroke: QtObject {
        property color color: "transparent"
        property real width: 0
    }

    property alias color: shape.color
    property alias gradient: shape.gradient
    property real radius: 0
    readonly property Stroke border: Stroke {}
    // The scale of the item that holds it, if not 1.
    property real detail: 1
    // At a ratio such as 1.25, the corners meet the sides only if laid out in device pixels.
    readonly property real ratio: Theme.pixelRatio % 1 ? Theme.pixelRatio : 1
    readonly property real pixels: Math.max(0.1, Theme.zoom * detail * ratio)

    Rectangle {
        id: shape
        z: -1
        width: Math.round(box.width * box.pixels)
        height: Math.round(box.height * box.pixels)
        scale: 1 / box.pixels
        transformOrigin: Item.TopLeft
        radius: box.radius * box.pixels
        border.color: box.border.color
        border.width: box.border.width > 0 ? Math.max(1, Math.round(box.border.width * box.pixels)) : 0
    }
}
