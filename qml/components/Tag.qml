import QtQuick
import RindRing

Box {
    id: tag

    property string text
    property string iconName
    property color textColor: Theme.paper
    property real size: 14
    property real maximumWidth: Infinity

    implicitWidth: row.implicitWidth + 22
    implicitHeight: Theme.fontSize(size) + 12
    radius: height / 2
    color: Theme.stone
    border.color: Theme.ink
    border.width: 2
    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Row {
        id: row
        anchors.centerIn: parent
        spacing: 4

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: tag.iconName
            size: Theme.fontSize(tag.size) + 3
            color: tag.textColor
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, tag.maximumWidth - 22 - x)
            elide: Text.ElideRight
            text: tag.text
            size: tag.size
            weight: Font.Bold
            color: tag.textColor
            Accessible.ignored: true
        }
    }
}
