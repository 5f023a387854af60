import QtQuick
import RindRing

// A name or a few words on a slanted band.
Item {
    id: ribbon

    property string text
    property color color: Theme.red
    property real size: 24
    property real maximumWidth: 600

    implicitWidth: Math.min(maximumWidth, Math.max(170, natural.advanceWidth + 64))
    implicitHeight: Theme.fontSize(size) + 22

    TextMetrics {
        id: natural
        font: label.font
        text: ribbon.text
    }
    Box {
        anchors.fill: parent
        radius: 5
        color: ribbon.color
        border.color: Theme.ink
        border.width: 3
        transform: Matrix4x4 {
            matrix: Qt.matrix4x4(1, -0.2, 0, ribbon.height / 10, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
        }
    }
    PlainLabel {
        id: label
        anchors.centerIn: parent
        width: parent.width - 40
        text: ribbon.text
        size: ribbon.size
        weight: Font.Bold
        color: Theme.white
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 12
        elide: Text.ElideRight
    }
}
