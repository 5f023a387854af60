pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One side's powers as medallions, as large as its size allows. They start from that side's edge.
Item {
    id: powers

    required property MatchController match
    required property Inspector inspector
    required property int side
    // The places that it shows, for a table that spreads them over two rows.
    property int first: 0
    property int last: 99

    Repeater {
        model: powers.match.table.powers

        PowerMedal {
            readonly property int count: Math.max(1, Math.min(row.among - 1, powers.last) - powers.first + 1)
            readonly property real offset: (row.place - powers.first) * (width + 4)

            x: powers.side === 0 ? offset : powers.width - width - offset
            y: (powers.height - height) / 2
            width: Math.min(powers.height, (powers.width + 4) / count - 4)
            height: width
            visible: row.side === powers.side && row.place >= powers.first && row.place <= powers.last
            match: powers.match
            inspector: powers.inspector
        }
    }
}
