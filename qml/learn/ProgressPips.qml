pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A progress bar in as many pieces as there are things to do.
Item {
    id: pips

    property int count
    property int filled
    property color color: Theme.lime
    property color emptyColor: Theme.stone

    implicitHeight: 6
    Accessible.role: Accessible.ProgressBar

    Repeater {
        model: pips.count

        Box {
            required property int index

            x: index * (pips.width + 4) / pips.count
            width: (pips.width + 4) / pips.count - 4
            height: pips.height
            radius: height / 2
            color: index < pips.filled ? pips.color : pips.emptyColor
        }
    }
}
