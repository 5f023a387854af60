pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Named estimates, one on each line: scores, or gains around zero.
ScrollArea {
    id: list

    // Roles: name, value, low, high.
    property alias model: lines.model
    property bool gains: false

    spacing: 3

    Repeater {
        id: lines

        RowLayout {
            id: line

            required property string name
            required property real value
            required property real low
            required property real high

            objectName: list.objectName + "Line"
            width: list.innerWidth
            spacing: 8

            PlainLabel {
                Layout.preferredWidth: list.innerWidth * 0.38
                text: line.name
                size: 16
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
                elide: Text.ElideRight
            }
            IntervalBar {
                Layout.fillWidth: true
                from: list.gains ? -0.15 : 0
                to: list.gains ? 0.15 : 1
                value: line.value
                low: line.low
                high: line.high
            }
            PlainLabel {
                Layout.preferredWidth: 96 * Theme.textScale
                text: list.gains ? Figures.gain(line.value, (line.high - line.low) / 2)
                    : `${Figures.percent(line.value)} ± ${Math.round(50 * (line.high - line.low))}`
                size: 16
                weight: Font.Bold
                horizontalAlignment: Text.AlignRight
                fontSizeMode: Text.HorizontalFit
            }
        }
    }
}
