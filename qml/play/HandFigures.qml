import QtQuick
import RindRing

// A card's figures again, at its left edge, for when the next card covers them.
Row {
    id: figures

    required property cardData card
    property int extraDamage

    objectName: "handFigures"

    StatBadge {
        visible: figures.card.hasFigures || figures.card.damage >= 0
        value: figures.card.hasFigures ? figures.card.attack : figures.card.damage + figures.extraDamage
        size: 33
    }
    StatBadge {
        visible: figures.card.hasFigures
        defence: true
        value: figures.card.defence
        size: 33
    }
}
