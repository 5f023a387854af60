import QtQuick
import RindRing

// An avatar, a pair of gloves or a card back, on its colour. One that is yet to be earned is dim.
Box {
    id: picture

    property lookRow look

    radius: 10
    color: look.owned ? Theme.kindTint(["attack", "chief", "dodge"][look.kind]) : Theme.stone

    Art {
        anchors.fill: parent
        anchors.margins: 3
        name: picture.look.kind === LookKind.Back ? "" : picture.look.art
        opacity: picture.look.owned ? 1 : 0.55
    }
    CardBack {
        anchors.centerIn: parent
        width: (picture.height - 10) / 1.4
        visible: picture.look.kind === LookKind.Back
        rotation: 6
        game: visible ? Settings.game : Game.None
        art: visible ? picture.look.art : ""
        opacity: picture.look.owned ? 1 : 0.55
    }
}
