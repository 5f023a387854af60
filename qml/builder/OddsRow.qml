pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A chance for each turn; without chances, the turns' names.
Row {
    id: row

    property var turns: []
    property var chances

    Repeater {
        model: row.turns.length

        PlainLabel {
            required property int index
            readonly property string turn: row.turns[index] === 0 ? qsTr("Hand") : qsTr("T%1").arg(row.turns[index])

            objectName: row.chances ? "chance:" + row.turns[index] : ""
            width: Math.floor(row.width / row.turns.length)
            text: row.chances ? Figures.percent(row.chances[index] ?? 0) : turn
            size: row.chances ? 16 : 14
            weight: Font.Bold
            color: row.chances ? Theme.paper : Theme.mute
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
            Accessible.name: `${turn} ${text}`
            Accessible.ignored: !row.chances
        }
    }
}
