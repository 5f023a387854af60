import QtQuick
import RindRing

// How often a deck won in the lab or, until it is tested, the words that stand in for that.
Row {
    id: mark

    property bool tested
    property real score
    property string untested
    property bool light: false
    property real size: 18
    readonly property int percent: Math.round(100 * score)
    readonly property color color: !tested ? (light ? Theme.soft : Theme.cheese)
        : percent >= 55 ? (light ? "#1C6340" : Theme.lime)
        : percent < 45 ? (light ? Theme.redText : Theme.coral) : light ? Theme.ink : Theme.paper
    readonly property string text: tested ? Decimals.percent(score, 0) : untested

    visible: text !== ""
    spacing: 1

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        name: "flask"
        size: Theme.fontSize(16)
        color: mark.color
    }
    PlainLabel {
        anchors.verticalCenter: parent.verticalCenter
        text: mark.text
        size: mark.tested ? mark.size : 14
        weight: Font.Bold
        color: mark.color
        Accessible.ignored: true
    }
}
