import QtQuick
import RindRing

Box {
    id: bar

    // From 0 to 1.
    property real value: 0

    implicitWidth: 200
    implicitHeight: 14
    radius: height / 2
    color: Theme.night
    border.color: Theme.stone
    border.width: 2
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("%1% done").arg(Math.round(100 * value))

    Box {
        width: bar.height + Math.max(0, Math.min(1, bar.value)) * (bar.width - bar.height)
        height: bar.height
        radius: bar.radius
        color: Theme.cheese
    }
}
