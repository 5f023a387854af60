import QtQuick
import RindRing

// A troop on its wheel of cheese, both as old as the cell says.
Item {
    id: figure

    property cardData card
    property int spot
    property bool standing: true
    property bool doubled: false
    property bool blocked: false

    readonly property int period: Cellar.periodOf(spot)
    readonly property bool mirrored: Cellar.sideOf(spot) === 1
    // A mine has no face, and the ageless are drawn old already.
    readonly property bool greys: period >= 4 && !Array.from(card.keywords).some(word => word === "mine" || word === "ageless")

    component Layer: Art {
        x: -11
        y: -10
        width: 127
        height: 106
    }

    width: Cellar.cellWidth
    height: Cellar.cellHeight

    Art {
        x: 3
        y: 73
        width: 98
        height: 43
        name: figure.standing ? "parts/wheel-" + figure.period : ""
    }
    Layer {
        name: figure.card.art ? "cards/" + figure.card.art : ""
        mirror: figure.mirrored
    }
    Layer {
        name: figure.greys ? "parts/age-" + figure.period : ""
        mirror: figure.mirrored
    }
    Layer { name: figure.doubled ? "parts/doubled" : "" }
    Layer { name: figure.blocked ? "parts/blocked" : "" }
}
