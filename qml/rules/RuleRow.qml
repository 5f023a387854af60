pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Item {
    id: row

    required property rulebookBlock block

    implicitHeight: cells.y + cells.height

    Box {
        anchors.fill: cells
        anchors.topMargin: row.block.header ? 0 : cells.height - 2
        radius: row.block.header ? 8 : 0
        color: Theme.cream
    }
    Row {
        id: cells
        y: row.block.header ? Theme.gap : 0

        Repeater {
            model: row.block.cells

            RuleProse {
                required property string modelData
                required property int index

                width: row.width * row.block.shares[index]
                padding: 10
                topPadding: 12
                bottomPadding: 4
                words: modelData
                size: 18
                weight: row.block.header ? Font.Bold : Font.Normal
            }
        }
    }
}
