import QtQuick
import QtQuick.Templates as T
import RindRing

T.ProgressBar {
    id: bar

    // The names under which Qt 6.4 looks for a screen reader's bounds.
    readonly property real minimumValue: from
    readonly property real maximumValue: to

    implicitWidth: 200
    implicitHeight: 14
    Accessible.name: qsTr("%1% done").arg(Math.round(100 * position))

    background: Box {
        radius: height / 2
        color: Theme.night
        border.color: Theme.stone
        border.width: 2

        Box {
            width: bar.height + bar.position * (bar.width - bar.height)
            height: bar.height
            radius: height / 2
            color: Theme.cheese
        }
    }
}
