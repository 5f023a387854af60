import QtQuick
import RindRing

// Fills its parent. In a large window it lays its children out on more room, and magnifies them
// less than the stage does, so that the window shows more.
Item {
    // Print grows by a tenth before the room does. The cap is for a dense screen that is not scaled.
    readonly property real density: Math.max(1, Math.min(Theme.zoom / 1.1, 1.5))

    width: parent.width * density
    height: parent.height * density
    scale: 1 / density
    transformOrigin: Item.TopLeft
}
