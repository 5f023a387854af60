import QtQuick
import RindRing

// A game's key art, drawn on 640 by 360 units and cropped to fill its size.
Item {
    id: scene

    property string game
    readonly property real fit: Math.max(width / 640, height / 360)

    component Piece: Art {
        required property real size
        property real ratio: 200 / 240

        width: size
        height: size * ratio
    }

    clip: true

    Item {
        anchors.centerIn: parent
        width: 640
        height: 360
        scale: scene.fit
        visible: scene.game === "affinage"

        Rectangle {
            anchors.fill: parent
            color: "#5A2F52"
        }
        Rays {}
        Rectangle {
            x: -4
            y: 312
            width: 648
            height: 56
            color: "#A0623A"
            border.color: Theme.ink
            border.width: 3

            Rectangle { x: 3; y: 18; width: 642; height: 3; color: Theme.ink }
            Rectangle { x: 3; y: 21; width: 642; height: 32; color: Theme.ink; opacity: 0.35 }
        }
        Piece { x: 28; y: 256; size: 164; ratio: 72 / 164; detail: scene.fit; name: parent.visible ? "parts/wheel-1" : "" }
        Piece { x: 2; y: 114; size: 216; detail: scene.fit; name: parent.visible ? "cards/recruit" : "" }
        Piece { x: 448; y: 256; size: 164; ratio: 72 / 164; detail: scene.fit; name: parent.visible ? "parts/wheel-5" : "" }
        Piece { x: 422; y: 114; size: 216; detail: scene.fit; mirror: true; name: parent.visible ? "cards/veteran" : "" }
        Piece { x: 422; y: 114; size: 216; detail: scene.fit; mirror: true; name: parent.visible ? "parts/age-5" : "" }
        Piece { x: 208; y: 236; size: 224; ratio: 72 / 164; detail: scene.fit; name: parent.visible ? "parts/wheel-3" : "" }
        Piece { x: 168; y: 36; size: 300; detail: scene.fit; name: parent.visible ? "cards/elder" : "" }
    }
    Item {
        anchors.centerIn: parent
        width: 640
        height: 360
        scale: scene.fit
        visible: scene.game === "ring"

        Piece { x: -24; y: -4; size: 688; ratio: 520 / 960; detail: scene.fit; name: parent.visible ? "parts/ring-scene" : "" }
        Piece { x: 262; y: 72; size: 330; ratio: 236 / 300; detail: scene.fit; mirror: true; name: parent.visible ? "parts/rat-hit" : "" }
        Piece { x: 340; y: 100; size: 96; ratio: 1; detail: scene.fit; name: parent.visible ? "parts/burst" : "" }
        Piece { x: 76; y: 72; size: 330; ratio: 236 / 300; detail: scene.fit; name: parent.visible ? "parts/mouse-straight" : "" }
    }
}
