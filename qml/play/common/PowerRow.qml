pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// One side's powers as medallions, as large as its size allows, on one line or two. They start from that side's edge.
Item {
    id: powers

    required property MatchController match
    required property Inspector inspector
    required property int side
    // The places that it shows, for a table that spreads them over two rows.
    property int first: 0
    property int last: 99

    function sizeFor(count: int, lines: int): real {
        return Math.min((height + 2) / lines - 2, (width + 4) / Math.ceil(count / lines) - 4);
    }

    Repeater {
        model: powers.match.table.powers

        PowerMedal {
            readonly property int count: Math.max(1, Math.min(row.among - 1, powers.last) - powers.first + 1)
            readonly property int lines: powers.sizeFor(count, 2) > powers.sizeFor(count, 1) ? 2 : 1
            readonly property int columns: Math.ceil(count / lines)
            readonly property real offset: (row.place - powers.first) % columns * (width + 4)
            readonly property int line: Math.floor((row.place - powers.first) / columns)

            x: powers.side === 0 ? offset : powers.width - width - offset
            y: lines === 1 ? (powers.height - height) / 2 : line * (height + 2)
            width: powers.sizeFor(count, lines)
            height: width
            visible: row.side === powers.side && row.place >= powers.first && row.place <= powers.last
            match: powers.match
            inspector: powers.inspector
        }
    }
}
