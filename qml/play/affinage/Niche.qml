import QtQuick
import RindRing

// A cell's arch, in a colour.
Item {
    id: niche

    property color color
    property color rim: "transparent"

    width: Cellar.cellWidth
    height: Cellar.cellHeight
    clip: true

    Box {
        width: niche.width
        height: niche.height + radius
        radius: 46
        color: niche.color
        border.color: niche.rim
        border.width: niche.rim.a > 0 ? 4 : 0
    }
}
