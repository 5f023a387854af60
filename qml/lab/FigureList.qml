pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// Named figures, one on each line: win rates, or gains around zero.
ScrollArea {
    id: list

    // Of labFigure rows.
    property alias model: lines.model
    property bool gains: false

    spacing: 5

    Repeater {
        id: lines

        RowLayout {
            id: line

            required property labFigure row
            readonly property bool unclear: list.gains && row.lean === 0

            objectName: list.objectName + "Line"
            width: list.innerWidth
            spacing: 8

            PlainLabel {
                Layout.preferredWidth: list.innerWidth * 0.42
                text: line.row.name
                size: 16
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 13
                elide: Text.ElideRight
            }
            FigureBar {
                Layout.fillWidth: true
                from: list.gains ? -0.15 : 0
                to: list.gains ? 0.15 : 1
                base: 0
                value: line.row.value
                lean: line.row.lean
            }
            PlainLabel {
                Layout.preferredWidth: (list.gains ? 84 : 48) * Theme.textScale
                text: line.unclear ? qsTr("average") : list.gains ? Decimals.change(line.row.value)
                    : Decimals.percent(line.row.value, 0)
                size: 16
                weight: line.unclear ? Font.Medium : Font.Bold
                color: line.unclear ? Theme.mute : Theme.paper
                horizontalAlignment: Text.AlignRight
                fontSizeMode: Text.HorizontalFit
            }
        }
    }
}
