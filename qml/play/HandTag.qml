import QtQuick
import RindRing

// A few words on a card of the hand: why it cannot be played, or what it would do.
Box {
    id: tag

    property alias text: label.text
    // A NoteTone.
    property int tone
    property real room

    width: Math.min(room - 4, natural.advanceWidth + label.leftPadding + 10)
    height: Math.max(24, label.contentHeight + 8)
    radius: 12
    color: tone === NoteTone.Plain ? Theme.stone : tone === NoteTone.Warn ? Theme.cheese : Theme.lime
    border.color: Theme.ink
    border.width: 2

    TextMetrics {
        id: natural
        font: label.font
        text: label.text
    }
    Icon {
        id: sign
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        name: tag.tone === NoteTone.Plain || tag.room < 100 ? "" : tag.tone === NoteTone.Warn ? "warning" : "check"
        size: 16
        color: Theme.ink
    }
    PlainLabel {
        id: label
        anchors.verticalCenter: parent.verticalCenter
        width: tag.width
        leftPadding: sign.name ? 23 : 7
        rightPadding: 7
        size: 14
        font.pixelSize: tag.room < 100 ? 11 : Math.min(15, Theme.fontSize(size))
        weight: Font.Bold
        color: tag.tone === NoteTone.Plain ? Theme.paper : Theme.ink
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
