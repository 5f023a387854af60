pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A deck's cost curve and its kinds of card, with what it has gained since `before`.
Item {
    id: shape

    property heldDeck deck
    property heldDeck before: deck
    readonly property int lastBar: 5
    readonly property list<heldCard> cards: deck.cards
    readonly property list<heldCard> cardsBefore: before.cards
    readonly property int tallest: {
        let most = 10;
        for (let cost = 0; cost <= lastBar; ++cost)
            most = Math.max(most, copiesAt(cost, true));
        return most;
    }

    function copiesAt(cost: int, now: bool): int {
        return Array.from(now ? cards : cardsBefore).reduce((sum, held) => sum + (Math.min(held.card.cost, lastBar) === cost ? held.copies : 0), 0);
    }

    function minesIn(now: bool): int {
        return Array.from(now ? cards : cardsBefore).reduce((sum, held) => sum + (Array.from(held.card.keywords).includes("mine") ? held.copies : 0), 0);
    }

    Panel {
        id: curve
        width: 250
        height: parent.height
        paper: true

        Heading {
            id: title
            x: 18
            y: 8
            width: parent.width - 36
            text: qsTr("Cost curve")
            size: 20
            color: Theme.ink
            fontSizeMode: Text.HorizontalFit
        }
        Row {
            id: bars
            x: 14
            y: title.y + title.height
            height: parent.height - y - 8

            Repeater {
                model: shape.lastBar + 1

                Item {
                    id: bar

                    required property int index
                    readonly property int count: shape.copiesAt(index, true)
                    readonly property int was: shape.copiesAt(index, false)
                    readonly property real unit: (bars.height - 50) / shape.tallest

                    objectName: "bar:" + index
                    width: (curve.width - 28) / (shape.lastBar + 1)
                    height: bars.height
                    Accessible.role: Accessible.StaticText
                    Accessible.name: qsTr("Cost %1: %n card(s)", "", count).arg(cost.text)

                    CardText {
                        anchors.bottom: block.top
                        width: parent.width
                        height: 22
                        visible: bar.count > 0
                        text: bar.count
                        size: 17
                        weight: Font.ExtraBold
                        color: bar.count > bar.was ? Theme.green : Theme.ink
                    }
                    Box {
                        id: block
                        anchors.bottom: cost.top
                        x: 3
                        width: parent.width - 6
                        height: 2 + bar.count * bar.unit
                        radius: 4
                        color: bar.count > 0 ? Theme.lime : Theme.mute
                        border.color: Theme.ink
                        border.width: bar.count > 0 ? 2 : 0

                        Behavior on height { NumberAnimation { duration: Theme.ms(160); easing.type: Easing.OutCubic } }

                        Box {
                            anchors.bottom: parent.bottom
                            width: parent.width
                            height: bar.count > bar.was ? Math.min(parent.height, 2 + bar.was * bar.unit) : parent.height
                            visible: bar.was > 0
                            radius: 4
                            color: Theme.cheese
                            border.color: Theme.ink
                            border.width: 2
                        }
                    }
                    CardText {
                        id: cost
                        anchors.bottom: parent.bottom
                        width: parent.width
                        height: 24
                        text: bar.index + (bar.index === shape.lastBar ? "+" : "")
                        size: 16
                        weight: Font.Bold
                        color: Theme.soft
                    }
                }
            }
        }
    }
    KindTally {
        x: curve.width + Theme.gap
        width: parent.width - x
        height: parent.height
        title: qsTr("Kinds of card")
        deck: shape.deck
        before: shape.before

        // A cellar runs on its mines, which the kinds count as troops.
        Tag {
            readonly property int mines: shape.minesIn(true)

            objectName: "draftMines"
            x: 18
            y: parent.height - height - 12
            visible: Array.from(shape.deck.kinds).some(each => each.kind === "troop")
            iconName: "cheese"
            text: mines === 0 ? qsTr("No mines") : qsTr("%n mine(s) among the troops", "", mines)
            size: 16 / Theme.textScale
            color: mines > shape.minesIn(false) ? Theme.lime : Theme.cream
            textColor: Theme.ink
        }
    }
}
