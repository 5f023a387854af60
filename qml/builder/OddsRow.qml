pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A chance for each turn; without chances, the turns' names.
Row {
    id: row

    property list<int> turns
    property list<real> chances
    readonly property bool heading: chances.length === 0

    Repeater {
        model: row.turns.length

        PlainLabel {
            required property int index
            readonly property string turn: row.turns[index] === 0 ? qsTr("Hand") : qsTr("T%1").arg(row.turns[index])

            objectName: row.heading ? "" : "chance:" + row.turns[index]
            width: Math.floor(row.width / row.turns.length)
            text: row.heading ? turn : Decimals.percent(row.chances[index] ?? 0, 0)
            size: row.heading ? 14 : 16
            weight: Font.Bold
            color: row.heading ? Theme.mute : Theme.paper
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11
            Accessible.name: `${turn} ${text}`
            Accessible.ignored: row.heading
        }
    }
}
