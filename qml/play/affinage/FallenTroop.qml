import QtQuick
import RindRing

// A troop that the other player's last turn took, as a shade over the pit, by its line.
Item {
    id: fallen

    required property cellarLoss row
    required property AffinageModel table
    readonly property string text: row.text

    objectName: "fallen"
    x: Cellar.pitX - width / 2 - Cellar.facing(row.spot) * (18 - 12 * (row.rank % 4))
    y: Cellar.yOf(row.spot) + 48 + 6 * (row.rank % 2)
    width: 62
    height: 62
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Box {
        anchors.fill: parent
        radius: width / 2
        color: Cellar.sideOf(fallen.row.spot) === 0 ? Theme.ownPlate : Theme.foePlate
        border.color: Theme.ink
        border.width: 2
    }
    Art {
        anchors.fill: parent
        opacity: 0.75
        rotation: 20 * Cellar.facing(fallen.row.spot)
        name: "cards/" + fallen.table.card(fallen.row.cardId).art
        mirror: Cellar.sideOf(fallen.row.spot) === 1
    }
    Icon {
        x: 20
        y: 44
        name: "skull"
        size: 22
    }
    Term {
        word: "pit"
        note: fallen.text
    }
}
