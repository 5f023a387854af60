import QtQuick
import RindRing

// An estimate as a dot within its interval, on a scale with a mark at `even`. Say the figures in
// words beside it: a screen reader passes over it.
Item {
    id: bar

    property real from: 0
    property real to: 1
    property real even: (from + to) / 2
    property real value: even
    property real low: value
    property real high: value
    property bool onPaper: false

    function place(figure: real): real {
        return 5 + (width - 10) * Math.max(0, Math.min(1, (figure - from) / (to - from)));
    }

    implicitWidth: 200
    implicitHeight: 22
    Accessible.ignored: true

    Box {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        height: 8
        radius: 4
        color: bar.onPaper ? Theme.cream : Theme.night
    }
    Box {
        anchors.verticalCenter: parent.verticalCenter
        x: bar.place(bar.low) - 5
        width: bar.place(bar.high) - bar.place(bar.low) + 10
        height: 14
        radius: 7
        color: bar.low > bar.even ? Theme.lime : bar.high < bar.even ? Theme.coral : Theme.mute
        border.color: Theme.ink
        border.width: bar.onPaper ? 1.5 : 0
    }
    Rectangle {
        x: bar.place(bar.even) - 1
        width: 2
        height: parent.height
        color: bar.onPaper ? Theme.ink : Theme.paper
    }
    Box {
        anchors.verticalCenter: parent.verticalCenter
        x: bar.place(bar.value) - 3
        width: 6
        height: 6
        radius: 3
        color: Theme.ink
    }
}
