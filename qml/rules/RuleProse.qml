import QtQuick
import RindRing

PlainLabel {
    property string words

    // In black, a house choice's dagger looks like one more digit or letter.
    text: words.replace(/†/g, `<font color="${Theme.redText}">†</font>`)
    textFormat: Text.StyledText
    size: 19
    weight: Font.Normal
    color: Theme.ink
    lineHeight: 1.25
    verticalAlignment: Text.AlignTop
    wrapMode: Text.Wrap
    Accessible.ignored: true
}
