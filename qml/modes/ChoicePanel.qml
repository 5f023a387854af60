import QtQuick
import RindRing

// The ground of one option among a few. The chosen one turns to paper, with a gold rim and a tick.
Panel {
    id: panel

    property bool chosen: false
    property bool hovered: false
    property bool focused: false
    property bool ticked: chosen

    paper: chosen
    border.color: chosen ? Theme.ink : hovered ? Theme.mute : Theme.stone

    Box {
        anchors.fill: parent
        anchors.margins: -3
        visible: panel.chosen
        radius: panel.radius + 3
        color: "transparent"
        border.color: Theme.cheese
        border.width: 4
    }
    TickMark {
        x: parent.width - width - 12
        y: 12
        visible: panel.ticked
    }
    FocusRing {
        anchors.margins: -7
        visible: panel.focused
        radius: panel.radius + 7
    }
}
