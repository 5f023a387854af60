pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Affinage's key art: three ages of a troop, on a shelf 640 units wide.
Rectangle {
    id: scene

    readonly property real unit: Math.min(width / 640, height / 340)

    color: "#5A2F52"
    clip: true

    Rays {}
    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: 50 * scene.unit
        color: Theme.ink

        Rectangle {
            y: 3 * scene.unit
            width: parent.width
            height: 20 * scene.unit
            color: "#A0623A"
        }
        Rectangle {
            y: 26 * scene.unit
            width: parent.width
            height: 24 * scene.unit
            color: "#754835"
        }
    }
    Repeater {
        // Where the middle of each picture's foot goes, from the middle of the scene's.
        model: [
            {name: "parts/wheel-1", x: -218, y: 30, width: 164},
            {name: "cards/recruit", x: -218, y: 64, width: 216},
            {name: "parts/wheel-5", x: 218, y: 30, width: 164},
            {name: "cards/veteran", x: 218, y: 64, width: 216},
            {name: "parts/age-5", x: 218, y: 64, width: 216},
            {name: "parts/wheel-3", x: 0, y: 26, width: 236},
            {name: "cards/elder", x: 0, y: 74, width: 324}
        ]

        Art {
            required property var modelData

            x: (scene.width - width) / 2 + modelData.x * scene.unit
            y: scene.height - height - modelData.y * scene.unit
            width: modelData.width * scene.unit
            height: width
            verticalAlignment: Image.AlignBottom
            mirror: modelData.x > 0
            name: modelData.name
        }
    }
}
