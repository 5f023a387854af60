pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    required property DeckDraws draws
    readonly property real nameWidth: 260 * Theme.textScale

    title: qsTr("Draw odds")
    sheetWidth: 780

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("The chance to have drawn at least one copy, in your opening hand and by each of your turns. It counts each turn’s own draw, and no extra ones.")
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: heads.height

        OddsRow {
            id: heads
            x: sheet.nameWidth
            width: table.innerWidth - x
            turns: sheet.draws.turns
        }
    }
    ScrollArea {
        id: table
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(implicitHeight, sheet.bodyRoom - 130)
        spacing: 2
        Accessible.name: sheet.title

        Repeater {
            model: sheet.visible ? sheet.draws : null

            Box {
                id: line

                required property int index
                required property drawOdds row

                width: table.innerWidth
                height: Theme.fontSize(17) + 12
                radius: 6
                color: index % 2 === 0 ? Theme.night : "transparent"

                PlainLabel {
                    x: 10
                    width: sheet.nameWidth - x
                    height: parent.height
                    text: `${line.row.copies} × ${line.row.name}`
                    weight: line.row.group ? Font.Bold : Font.Medium
                    color: line.row.group ? Theme.cheese : Theme.paper
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 14
                    elide: Text.ElideRight
                }
                OddsRow {
                    x: sheet.nameWidth
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width - x
                    turns: sheet.draws.turns
                    chances: line.row.chances
                }
            }
        }
    }
}
