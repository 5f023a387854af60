import QtQuick
import RindRing

RuleProse {
    id: paragraph

    required property rulebookBlock block

    topPadding: paragraph.block.marker ? 6 : 12
    bottomPadding: paragraph.block.marker ? 0 : 4
    leftPadding: paragraph.block.marker ? Theme.fontSize(30) : 0
    words: paragraph.block.text

    RuleProse {
        x: 6
        topPadding: 6
        words: paragraph.block.marker
        weight: Font.Bold
        color: Theme.redText
    }
}
