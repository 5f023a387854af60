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
    // The middle of its foot is `across` and `up` from the middle of the scene's.
    component Piece: Art {
        property real across
        property real up
        property real span

        x: (scene.width - width) / 2 + across * scene.unit
        y: scene.height - height - up * scene.unit
        width: span * scene.unit
        height: width
        verticalAlignment: Image.AlignBottom
        mirror: across > 0
    }
    Piece { name: "parts/wheel-1"; across: -218; up: 30; span: 164 }
    Piece { name: "cards/recruit"; across: -218; up: 64; span: 216 }
    Piece { name: "parts/wheel-5"; across: 218; up: 30; span: 164 }
    Piece { name: "cards/veteran"; across: 218; up: 64; span: 216 }
    Piece { name: "parts/age-5"; across: 218; up: 64; span: 216 }
    Piece { name: "parts/wheel-3"; across: 0; up: 26; span: 236 }
    Piece { name: "cards/elder"; across: 0; up: 74; span: 324 }
}
