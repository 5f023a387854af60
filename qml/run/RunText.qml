import QtQuick
import RindRing

// A few lines that shrink to fit the room that they are given.
PlainLabel {
    verticalAlignment: Text.AlignTop
    wrapMode: Text.Wrap
    fontSizeMode: Text.Fit
    minimumPixelSize: 11
    Accessible.ignored: true
}
