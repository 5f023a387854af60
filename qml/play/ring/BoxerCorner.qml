pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// Under a boxer's plate: their powers, their bonuses, and what the viewer knows of their hand.
Item {
    id: corner

    required property ringBoxer row
    required property MatchController match
    required property Inspector inspector
    readonly property int side: row.player.side
    readonly property string whose: side === 0 ? "me" : "foe"
    // As one text, so that a change to the rest of the row does not remake the cards.
    readonly property string known: Array.from(row.known).join(" ")

    function fromEdge(inset: real, size: real): real {
        return side === 0 ? inset : width - inset - size;
    }

    width: 346

    PowerRow {
        x: corner.fromEdge(0, width)
        z: 1
        width: 164
        height: 68
        match: corner.match
        inspector: corner.inspector
        side: corner.side
    }
    Tag {
        id: bonus
        objectName: "nextPunch:" + corner.whose
        x: corner.fromEdge(corner.width - width, width)
        visible: corner.row.nextPunch > 0
        text: qsTr("Next punch +%1").arg(corner.row.nextPunch)
        iconName: "glove"
        size: 16 / Theme.textScale
        color: Theme.lime
        textColor: Theme.ink

        Term { word: "next-punch" }
    }
    Tag {
        objectName: "judges:" + corner.whose
        x: corner.fromEdge(corner.width - width, width)
        y: bonus.visible ? bonus.height + 2 : 0
        visible: corner.row.pointsForShow > 0
        text: qsTr("Judges +%1").arg(corner.row.pointsForShow)
        iconName: "star"
        size: 16 / Theme.textScale
        color: Theme.cream
        textColor: Theme.ink
    }
    Repeater {
        id: cards
        model: corner.known ? corner.known.split(" ") : []

        SeenCard {
            required property int index
            required property string modelData

            x: corner.fromEdge(index * Math.min(width + 4, 130 / Math.max(1, cards.count - 1)), width)
            y: 98
            table: corner.match.ring
            inspector: corner.inspector
            cardId: modelData
        }
    }
    Tag {
        x: corner.fromEdge(0, width)
        y: 70
        visible: cards.count > 0
        text: qsTr("In their hand")
        iconName: "eye"
        size: 13 / Theme.textScale
    }
}
