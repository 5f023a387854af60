import QtQuick
import RindRing

// The name of a card's kind, at the foot of its paper box.
CardText {
    height: 16
    size: 13
    weight: Font.Bold
    color: Theme.soft
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1.2
}
