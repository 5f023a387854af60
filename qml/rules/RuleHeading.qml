import QtQuick
import RindRing

Heading {
    id: heading

    required property rulebookBlock block

    topPadding: [4, 30, 16][heading.block.level - 1]
    text: heading.block.text
    size: [44, 29, 21][heading.block.level - 1]
    color: heading.block.level === 2 ? Theme.redText : Theme.ink
    wrapMode: Text.Wrap
    Accessible.ignored: true
}
