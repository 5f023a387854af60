pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// How many matches lasted how long, with the bars of each set side by side.
Item {
    id: chart

    property list<balanceTotals> sets
    property list<color> tints
    // The turns that one bar spans.
    property int step: 1
    readonly property int spans: sets[0]?.lengths.length ?? 0
    readonly property real tallest: Math.max(0.01, ...Array.from(sets).map(set => Math.max(...Array.from(set.lengths))))
    readonly property real floor: 96

    implicitHeight: floor + Theme.fontSize(14) + 8
    Accessible.ignored: true

    Repeater {
        model: chart.spans * chart.sets.length

        Rectangle {
            required property int index
            readonly property int set: index % chart.sets.length
            readonly property int span: Math.floor(index / chart.sets.length)

            x: span * chart.width / chart.spans + set * width
            y: chart.floor - height
            width: (chart.width / chart.spans - 3) / chart.sets.length
            height: chart.floor * (chart.sets[set]?.lengths[span] ?? 0) / chart.tallest
            color: chart.tints[set] ?? Theme.mute
        }
    }
    Rectangle {
        y: chart.floor
        width: parent.width
        height: 2
        color: Theme.stone
    }
    Repeater {
        model: 6

        PlainLabel {
            required property int index
            readonly property int span: 3 * index + 2

            x: (span + 0.5) * chart.width / chart.spans - width / 2 - 1.5
            y: chart.floor + 4
            text: (span + 1) * chart.step
            size: 14
            color: Theme.mute
            Accessible.ignored: true
        }
    }
}
