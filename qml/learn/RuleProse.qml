import QtQuick
import RindRing

PlainLabel {
    textFormat: Text.StyledText
    size: 19
    weight: Font.Normal
    color: Theme.ink
    lineHeight: 1.25
    verticalAlignment: Text.AlignTop
    wrapMode: Text.Wrap
    Accessible.ignored: true
}
