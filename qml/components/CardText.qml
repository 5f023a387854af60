import QtQuick
import RindRing

// Print on a card or a badge: it scales with its ground, not with the text-size setting.
PlainLabel {
    color: Theme.ink
    font.pixelSize: Math.max(1, Math.round(size))
    horizontalAlignment: Text.AlignHCenter
    fontSizeMode: Text.Fit
    minimumPixelSize: 8
    Accessible.ignored: true
}
