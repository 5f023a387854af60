import QtQuick
import RindRing

Item {
    id: back

    property int game
    // In place of the game's own back.
    property string art
    property real detail: 1
    readonly property real unit: width / 200

    implicitWidth: 140
    implicitHeight: width * 1.4

    Box {
        anchors.fill: parent
        radius: 16 * back.unit
        color: Theme.paper
        border.color: Theme.ink
        border.width: Math.max(1, 3 * back.unit)
    }
    Art {
        anchors.fill: parent
        anchors.margins: 9 * back.unit
        name: back.art || (back.game ? "parts/back-" + Names.gameKey(back.game) : "")
        detail: back.detail
    }
    Box {
        anchors.fill: parent
        anchors.margins: 7.5 * back.unit
        radius: 8 * back.unit
        color: "transparent"
        border.color: Theme.ink
        border.width: Math.max(1, 3 * back.unit)
    }
}
