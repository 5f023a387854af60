import QtQuick
import RindRing

// A bar from `base` to `value`, on a scale with a mark in the middle. Say the figure in words beside
// it: a screen reader passes over it.
Item {
    id: bar

    property real from: 0
    property real to: 1
    property real base: from
    property real value: base
    // As labFigure has it.
    property int lean: 0
    property color color: lean > 0 ? Theme.lime : lean < 0 ? Theme.coral : Theme.mute

    function place(figure: real): real {
        return width * Math.max(0, Math.min(1, (figure - from) / (to - from)));
    }

    implicitWidth: 200
    implicitHeight: 20
    Accessible.ignored: true

    Box {
        y: 4
        width: bar.width
        height: bar.height - 8
        radius: 4
        color: Theme.night

        Box {
            x: bar.place(Math.min(bar.base, bar.value))
            width: bar.place(Math.max(bar.base, bar.value)) - x
            height: parent.height
            radius: Math.min(4, width / 2)
            color: bar.color
        }
    }
    Rectangle {
        x: bar.width / 2 - 1
        width: 2
        height: bar.height
        color: Theme.paper
    }
}
