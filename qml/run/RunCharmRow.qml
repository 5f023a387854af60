pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The charms that are held, and empty places up to `fewest`.
Row {
    id: row

    property list<cardData> charms
    property CardPeek peek
    property real size: 48
    property int fewest: 0

    spacing: 4

    Repeater {
        model: Math.max(row.fewest, row.charms.length)

        RunMedal {
            required property int index

            objectName: "charm:" + card.cardId
            size: row.size
            card: row.charms[index] ?? Services.card(Game.Ring, "")
            peek: row.peek
        }
    }
}
