pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Named estimates, one on each line: scores, or gains around zero.
ScrollArea {
    id: list

    // Of labEstimate rows.
    property alias model: lines.model
    property bool gains: false

    spacing: 3

    Repeater {
        id: lines

        RowLayout {
            id: line

            required property labEstimate row

            objectName: list.objectName + "Line"
            width: list.innerWidth
            spacing: 8

            PlainLabel {
                Layout.preferredWidth: list.innerWidth * 0.38
                text: line.row.name
                size: 16
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
                elide: Text.ElideRight
            }
            IntervalBar {
                Layout.fillWidth: true
                from: list.gains ? -0.15 : 0
                to: list.gains ? 0.15 : 1
                value: line.row.value
                low: line.row.low
                high: line.row.high
            }
            PlainLabel {
                Layout.preferredWidth: 96 * Theme.textScale
                text: list.gains ? Decimals.gain(line.row.value, (line.row.high - line.row.low) / 2)
                    : `${Decimals.percent(line.row.value, 0)} ± ${Math.round(50 * (line.row.high - line.row.low))}`
                size: 16
                weight: Font.Bold
                horizontalAlignment: Text.AlignRight
                fontSizeMode: Text.HorizontalFit
            }
        }
    }
}
