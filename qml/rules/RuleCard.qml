import QtQuick
import RindRing

Item {
    id: entry

    required property rulebookBlock block
    readonly property cardData shown: entry.block.card

    implicitHeight: Math.max(frame.height, words.height) + 12

    Box {
        id: frame
        y: 8
        width: 108
        height: 90
        radius: 10
        color: Theme.kindTint(entry.shown.kind)

        Art {
            anchors.fill: parent
            name: "cards/" + entry.shown.art
        }
    }
    Column {
        id: words
        x: frame.width + Theme.margin
        y: 8
        width: parent.width - x

        Row {
            spacing: 8

            CostBadge {
                anchors.verticalCenter: parent.verticalCenter
                game: entry.shown.game
                text: entry.shown.costText
                size: 32
            }
            Heading {
                id: name
                text: entry.shown.name
                size: 21
                color: Theme.ink
                Accessible.ignored: true
            }
            PlainLabel {
                anchors.baseline: name.baseline
                text: entry.shown.kindName + (entry.block.copies ? " · " + entry.block.copies : "")
                size: 15
                color: Theme.soft
                Accessible.ignored: true
            }
        }
        RuleProse {
            width: parent.width
            topPadding: 6
            text: entry.block.text
            textFormat: Text.PlainText
            size: 18
        }
    }
}
