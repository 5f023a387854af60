import QtQuick
import RindRing

// Ring's key art: a straight that lands.
Item {
    id: scene

    readonly property real unit: Math.min(width / 600, height / 340)

    clip: true

    RingBackdrop {
        anchors.fill: parent
        // The top of the backdrop is left out: the table hangs its scorecard there.
        unit: Math.max(scene.width, scene.height * 2.12) / 960
    }
    Art {
        x: scene.width / 2 - 78 * scene.unit
        y: scene.height - height - 30 * scene.unit
        width: 350 * scene.unit
        height: width * 236 / 300
        mirror: true
        name: "boxers/rat/hit"
    }
    Art {
        x: scene.width / 2 + 22 * scene.unit
        y: scene.height - 256 * scene.unit
        width: 100 * scene.unit
        height: width
        name: "parts/burst"
    }
    Art {
        x: scene.width / 2 - 250 * scene.unit
        y: scene.height - height - 30 * scene.unit
        width: 350 * scene.unit
        height: width * 236 / 300
        name: "boxers/mouse/straight"
    }
}
