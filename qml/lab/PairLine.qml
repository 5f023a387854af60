import QtQuick
import QtQuick.Layouts
import RindRing

// How both decks of a comparison did against one opponent.
RowLayout {
    id: line

    required property labPair row
    required property color firstTint
    required property color secondTint

    objectName: "pairLine"
    spacing: 8

    PlainLabel {
        Layout.preferredWidth: 190 * Theme.textScale
        text: line.row.name
        size: 16
        elide: Text.ElideRight
    }
    FigureBar {
        Layout.fillWidth: true
        value: line.row.first
        color: line.firstTint
    }
    PlainLabel {
        Layout.preferredWidth: 56 * Theme.textScale
        text: Decimals.percent(line.row.first, 0)
        size: 16
        weight: line.row.lean > 0 ? Font.ExtraBold : Font.Medium
        color: line.row.lean > 0 ? line.firstTint : Theme.mute
    }
    FigureBar {
        Layout.fillWidth: true
        value: line.row.second
        color: line.secondTint
    }
    PlainLabel {
        Layout.preferredWidth: 56 * Theme.textScale
        text: Decimals.percent(line.row.second, 0)
        size: 16
        weight: line.row.lean < 0 ? Font.ExtraBold : Font.Medium
        color: line.row.lean < 0 ? line.secondTint : Theme.mute
    }
}
