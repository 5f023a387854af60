import QtQuick
import RindRing

// A side's last chief goes into the pit: the cellar darkens, he teeters, and his crown stays behind.
Effect {
    id: fall

    property cardData card
    property int spot
    // No other chief is left to take his place.
    property bool decides
    // How far the window reaches beyond the cellar on either side.
    property real margin

    readonly property point origin: Cellar.centreOf(spot)
    readonly property real flight: 1 - Math.pow(1 - Math.min(1, motion / 0.25), 3)
    readonly property real drop: Math.pow(Math.max(0, motion - 0.55) / 0.35, 2)
    readonly property string text: decides ? qsTr("The last chief falls!") : qsTr("No chief left in the cellar!")

    objectName: "lastChief"
    stillAt: 0.5
    opacity: Math.min(1, progress * 10, (1 - progress) * 10)

    Rectangle {
        x: -fall.margin
        width: Cellar.width + 2 * fall.margin
        height: Cellar.height
        color: Qt.alpha(Theme.night, 0.72)
        clip: true

        Item {
            x: fall.margin

            Art {
                x: Cellar.pitX - width / 2
                y: 190 - height / 2
                width: 340
                height: 340
                opacity: 0.35 * fall.flight
                rotation: 50 * fall.motion
                name: "parts/burst"
            }
            Art {
                x: fall.origin.x + (Cellar.pitX - fall.origin.x) * fall.flight - width / 2
                y: fall.origin.y + (190 - fall.origin.y) * fall.flight + 420 * fall.drop - height / 2
                width: 264
                height: 220
                scale: 0.5 + 0.5 * fall.flight - 0.3 * Math.min(1, fall.drop)
                rotation: Cellar.facing(fall.spot) * (10 * Math.sin(fall.motion * 30) + 160 * fall.drop)
                name: fall.card.art ? "cards/" + fall.card.art : ""
                mirror: Cellar.sideOf(fall.spot) === 1
            }
            Art {
                x: Cellar.pitX - width / 2
                y: 70 + 60 * Math.min(1, fall.drop)
                width: 84
                height: 68
                visible: fall.drop > 0.1
                rotation: 24 * Math.sin(fall.motion * 24)
                name: "parts/crown"
            }
        }
    }
    Box {
        x: Cellar.pitX - width / 2
        y: 330
        width: label.width + 90
        height: 76
        scale: fall.flight
        rotation: -2
        radius: 16
        color: Cellar.sideOf(fall.spot) === 0 ? Theme.blue : Theme.red
        border.color: Theme.ink
        border.width: 4

        Heading {
            id: label
            anchors.centerIn: parent
            text: fall.text
            size: 36
            color: Theme.white
            Accessible.ignored: true
        }
    }
}
