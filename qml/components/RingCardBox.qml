pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The paper box of a Ring card: what it stops, its punch, then its other rules.
Column {
    id: box

    required property cardData card
    property int damage: card.damage
    property string markedStop
    property real detail: 1

    readonly property bool stops: card.stops.length > 0
    readonly property bool punches: card.damage >= 0
    readonly property bool full: stops && punches
    readonly property real rowHeight: full ? (card.note ? 27 : 38) : card.note.length > 40 ? 30 : 38
    // A card that stays in play says so, by the name of its kind.
    readonly property real footing: card.kind === "stance" || (card.valid && !card.hasCost) ? 19 : 0
    readonly property real rulesRoom: 77 - footing - rowHeight * (Number(stops) + Number(punches))

    Item {
        width: box.width
        height: box.rowHeight
        visible: box.stops

        CardText {
            x: 3
            width: 60
            height: parent.height
            text: qsTr("Stops")
            size: 19
            weight: Font.Bold
            horizontalAlignment: Text.AlignLeft
        }
        Repeater {
            model: box.stops ? ["straight", "hook", "uppercut"] : []

            Box {
                id: slot

                required property int index
                required property string modelData
                readonly property bool stopped: Array.from(box.card.stops).includes(modelData)
                readonly property bool marked: stopped && box.markedStop === modelData

                x: 82 + 36 * index - width / 2
                y: (box.rowHeight - height) / 2
                width: Math.min(box.rowHeight - 2, marked ? 36 : 31)
                height: width
                radius: width / 2
                detail: box.detail
                color: stopped ? Theme.blue : "#EBDFC6"
                border.color: Theme.cheese
                border.width: marked ? 4 : 0

                Icon {
                    anchors.centerIn: parent
                    name: slot.stopped ? slot.modelData : "minus"
                    size: slot.stopped ? 25 : 14
                    detail: box.detail
                    color: slot.stopped ? Theme.white : Theme.soft
                }
            }
        }
    }
    Item {
        width: box.width
        height: box.rowHeight
        visible: box.punches

        Box {
            x: 2
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(box.rowHeight - 2, 31)
            height: width
            radius: width / 2
            detail: box.detail
            color: Theme.red

            Icon {
                anchors.centerIn: parent
                name: !box.punches ? "" : box.card.family === "none" ? "no-family" : box.card.family
                size: parent.width - 6
                detail: box.detail
                color: Theme.white
            }
        }
        CardText {
            x: 38
            width: 84
            height: parent.height
            text: box.card.familyName
            size: 19
            weight: Font.Bold
            horizontalAlignment: Text.AlignLeft
        }
        CardText {
            x: 120
            width: 23
            height: parent.height
            text: box.damage
            color: box.damage === box.card.damage ? Theme.ink : Theme.green
            size: 28
            weight: Font.ExtraBold
            horizontalAlignment: Text.AlignRight
        }
        Icon {
            x: 142
            anchors.verticalCenter: parent.verticalCenter
            name: "heart"
            size: 30
            detail: box.detail
            color: Theme.red
        }
    }
    CardRules {
        width: box.width
        height: box.height - box.footing - box.rowHeight * (Number(box.stops) + Number(box.punches))
        visible: !box.full || box.card.note !== ""
        card: box.card
    }
    KindLine {
        width: box.width
        visible: box.footing > 0
        text: box.card.kindName
    }
}
