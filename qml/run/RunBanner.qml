import QtQuick
import RindRing

// What a page of rewards is about, beside the rival who was beaten for it.
Item {
    id: banner

    required property runView view

    y: 60
    width: parent.width
    height: 92

    NameRibbon {
        id: ribbon
        objectName: "headline"
        x: (parent.width - width) / 2
        y: banner.view.note ? 4 : 14
        maximumWidth: 1000
        text: banner.view.headline
        size: 28 / Math.sqrt(Theme.textScale)
    }
    Portrait {
        x: ribbon.x - size + 14
        anchors.verticalCenter: ribbon.verticalCenter
        visible: face !== ""
        side: 1
        size: 66
        face: banner.view.beatenFace

        TickMark {
            x: 42
            y: 42
            size: 26
        }
    }
    PlainLabel {
        objectName: "note"
        x: (parent.width - width) / 2
        y: ribbon.y + ribbon.height + 2
        text: banner.view.note
        weight: Font.Bold
        color: Theme.lime
    }
}
