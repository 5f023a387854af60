import QtQuick
import RindRing

// What a card's figures do not already say or, failing that, its flavour.
CardText {
    required property cardData card
    readonly property bool flavoured: card.note === ""
    readonly property int printSize: fontInfo.pixelSize

    objectName: "cardRules"
    text: flavoured ? card.flavour : card.note
    size: flavoured ? 17 : 19
    color: flavoured ? Theme.soft : Theme.ink
    font.family: flavoured ? Theme.serif : Theme.sans
    font.italic: flavoured
    lineHeight: flavoured ? 0.82 : 1
    wrapMode: Text.Wrap
    elide: Text.ElideRight
}
