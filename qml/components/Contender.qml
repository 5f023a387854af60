import QtQuick
import RindRing

// A player at full length, for a poster: a boxer, or in Affinage a portrait on a wheel of cheese.
// Its position is the spot between its feet.
Item {
    id: figure

    property int game
    property int side
    // A character's portrait, or empty.
    property string face
    // A boxer's; in Affinage "win" is crowned, and "down" stands on a mouldy wheel.
    property string pose: "guard"
    property int wear: 0
    property string gloves
    property real unit: 1.5

    readonly property string look: face ? face.split("/")[1] : side === 0 ? "mouse" : "rat"
    readonly property bool lying: game === Game.Ring && pose === "down"
    readonly property real stature: unit * (lying ? 150 : game === Game.Ring || pose === "win" ? 228 : 190)

    Box {
        x: -8
        y: -8
        width: 16
        height: 16
        radius: 8
        detail: 8
        color: Qt.alpha(Theme.ink, 0.3)
        transform: Scale { origin.x: 8; origin.y: 8; xScale: figure.unit * (figure.lying ? 15 : 10); yScale: figure.unit }
    }
    Art {
        x: (figure.lying ? -150 : figure.side === 0 ? -125 : -175) * figure.unit
        y: -228 * figure.unit
        width: 300 * figure.unit
        height: 236 * figure.unit
        name: figure.game === Game.Ring ? `boxers/${figure.look}+${figure.gloves}/${figure.pose}/${figure.wear}` : ""
        mirror: figure.side === 1
    }
    Art {
        x: -width / 2
        y: 8 * figure.unit - height
        width: 180 * figure.unit
        height: 72 * figure.unit
        verticalAlignment: Image.AlignBottom
        name: figure.game === Game.Ring ? "" : figure.pose === "down" ? "parts/wheel-5" : "parts/wheel-3"
    }
    Portrait {
        x: -size / 2
        y: -40 * figure.unit - size
        visible: figure.game !== Game.Ring
        size: 150 * figure.unit
        side: figure.side
        face: figure.face
        rotation: figure.pose !== "down" ? 0 : figure.side === 0 ? -16 : 16
        border.width: 6

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -0.74 * size
            name: figure.pose === "win" ? "crown" : ""
            size: 70 * figure.unit
            color: Theme.cheese
        }
    }
}
