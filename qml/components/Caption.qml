import QtQuick
import RindRing

PlainLabel {
    size: 13
    weight: Font.Bold
    color: Theme.mute
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1.2
}
