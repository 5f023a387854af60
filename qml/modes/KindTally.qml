pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// How many cards of each kind a deck holds, and what has changed since `before`.
Panel {
    id: tally

    property string title
    property heldDeck deck
    property heldDeck before: deck
    readonly property list<heldKind> kinds: deck.kinds
    readonly property list<heldKind> kindsBefore: before.kinds
    readonly property int most: Math.max(16, ...Array.from(kinds).concat(Array.from(kindsBefore)).map(each => each.count))

    implicitHeight: lines.y + kinds.length * 30 + 10
    paper: true

    Heading {
        id: heading
        x: 18
        y: 8
        width: parent.width - 36
        text: tally.title
        size: 20
        color: Theme.ink
        fontSizeMode: Text.HorizontalFit
    }
    Column {
        id: lines
        x: 18
        y: heading.y + heading.height + 2

        Repeater {
            model: tally.kinds.length

            Item {
                id: line

                required property int index
                readonly property string kind: tally.kinds[index]?.kind ?? ""
                readonly property int count: tally.kinds[index]?.count ?? 0
                readonly property int was: Array.from(tally.kindsBefore).find(each => each.kind === kind)?.count ?? 0

                objectName: "tally:" + kind
                width: tally.width - 32
                height: Math.min(30, (tally.height - lines.y - 8) / tally.kinds.length)
                Accessible.role: Accessible.StaticText
                Accessible.name: `${name.text} ${count} ${change.text}`

                KindBadge {
                    anchors.verticalCenter: parent.verticalCenter
                    kind: line.kind
                    size: Math.min(26, line.height - 2)
                }
                CardText {
                    id: name
                    x: 34
                    width: Math.min(116, line.width * 0.3)
                    height: parent.height
                    text: tally.kinds[line.index]?.name ?? ""
                    size: 17
                    weight: Font.DemiBold
                    horizontalAlignment: Text.AlignLeft
                }
                Row {
                    id: pips
                    x: name.x + name.width + 4
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 2

                    Repeater {
                        model: Math.max(line.count, line.was)

                        Rectangle {
                            required property int index

                            width: (figure.x - pips.x) / tally.most - pips.spacing
                            height: 16
                            color: index >= line.count ? "transparent" : index >= line.was ? Theme.lime : Theme.kindColor(line.kind)
                            border.color: index >= line.count ? Theme.soft : Theme.ink
                            border.width: index >= Math.min(line.count, line.was) ? 1 : 0
                        }
                    }
                }
                CardText {
                    id: figure
                    x: parent.width - 62
                    width: 28
                    height: parent.height
                    text: line.count
                    size: 18
                    weight: Font.Bold
                    horizontalAlignment: Text.AlignRight
                }
                CardText {
                    id: change
                    x: parent.width - 28
                    width: 28
                    height: parent.height
                    text: line.count === line.was ? "" : (line.count > line.was ? "+" : "−") + Math.abs(line.count - line.was)
                    size: 16
                    weight: Font.Bold
                    color: line.count > line.was ? Theme.green : Theme.redText
                }
            }
        }
    }
}
