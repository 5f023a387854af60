import QtQuick
import RindRing

Item {
    id: badge

    property int game
    property string text
    property real size: 48
    property real detail: 1
    // Any smaller, it would read as a plus sign.
    readonly property bool bolt: game === Game.Ring && size * detail >= 48

    implicitWidth: size
    implicitHeight: size

    Art {
        anchors.fill: parent
        name: badge.game ? "frames/cost-" + Names.gameKey(badge.game) : ""
        detail: badge.detail
    }
    Icon {
        x: badge.size * 0.1
        anchors.verticalCenter: parent.verticalCenter
        name: badge.bolt ? "bolt" : ""
        size: badge.size * 0.42
        detail: badge.detail
        color: Theme.ink
    }
    CardText {
        x: badge.size * (badge.bolt ? 0.42 : 0.12)
        width: badge.size * (badge.bolt ? 0.42 : 0.76)
        height: badge.size
        text: badge.text
        size: badge.size * 0.64
        weight: Font.ExtraBold
    }
}
