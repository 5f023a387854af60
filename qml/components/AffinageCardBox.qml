import QtQuick
import RindRing

// The paper box of an Affinage card: its rules, its kind, and a troop's figures.
Item {
    id: box

    required property cardData card
    required property int attack
    required property int defence
    property real detail: 1
    // Long rules take the kind's line too; the emblem still tells the kind.
    readonly property bool crowded: card.note.length > 62 && !card.hasFigures
    readonly property real footing: crowded ? 0 : card.hasFigures ? 27 : 19
    readonly property real rulesRoom: 77 - footing

    CardRules {
        width: parent.width
        height: box.height - box.footing
        card: box.card
    }
    KindLine {
        y: box.height - 18
        width: parent.width
        visible: !box.crowded
        text: box.card.kindName
    }
    StatBadge {
        x: -19
        y: box.height - 31
        visible: box.card.hasFigures
        value: box.attack
        detail: box.detail
        textColor: value === box.card.attack ? Theme.white : Theme.cheese
    }
    StatBadge {
        x: 145
        y: box.height - 31
        visible: box.card.hasFigures
        defence: true
        value: box.defence
        detail: box.detail
        textColor: value === box.card.defence ? Theme.white : Theme.cheese
    }
}
