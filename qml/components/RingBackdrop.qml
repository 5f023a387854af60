pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The ring at the bottom of its room, and as much crowd as it takes to fill the width.
Rectangle {
    id: hall

    // Of the ring, which is drawn 960 by 520.
    property real unit: 1
    // How far the crowd has jumped.
    property real cheer: 0
    readonly property int blocksAside: Math.max(0, Math.ceil((width / unit - 960) / 1920))

    color: "#241631"
    clip: true

    Repeater {
        model: 1 + 2 * hall.blocksAside

        Art {
            required property int index
            readonly property int place: index - hall.blocksAside

            x: ropes.x + place * (width - 1)
            y: ropes.y - hall.cheer
            width: ropes.width
            height: ropes.height
            name: "parts/ring-crowd"
            // So that the mice cut by an edge meet their other halves.
            mirror: place % 2 !== 0
        }
    }
    Art {
        id: ropes
        x: Math.round((hall.width - width) / 2)
        y: hall.height - height + 2
        width: Math.round(960 * hall.unit)
        height: Math.round(520 * hall.unit)
        name: "parts/ring-ropes"
    }
}
