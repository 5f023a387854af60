pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Panel {
    id: panel

    required property MatchController match
    readonly property TableModel table: match.table
    readonly property real lineHeight: Math.min(Theme.fontSize(16) + 6,
        (height - title.y - title.height - 8) / Math.max(1, table.notes.count))

    objectName: "forecast"
    opacity: table.notes.count > 0 || waiting.text !== "" || match.can.showResult ? 1 : 0

    Caption {
        id: title
        x: 12
        y: 8
        width: parent.width - 24 - (mark.visible ? 22 : 0)
        text: panel.table.notesTitle
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        elide: Text.ElideRight
    }
    Icon {
        id: mark
        objectName: "assistedMark"
        x: parent.width - 28
        y: 7
        visible: panel.match.help.assisted
        name: "hint"
        size: 18
        color: Theme.cheese
        Accessible.role: Accessible.Indicator
        Accessible.name: qsTr("Assisted match")

        HoverHandler { id: overMark }
        Tag {
            x: parent.width - width
            y: -height - 6
            visible: overMark.hovered
            text: qsTr("Assisted match")
            color: Theme.paper
            textColor: Theme.ink
        }
    }
    PlainLabel {
        id: waiting
        anchors.fill: parent
        anchors.margins: 12
        visible: panel.table.notes.count === 0
        text: panel.match.waitingFor ? qsTr("%1 is playing…").arg(panel.match.waitingFor) + "\n" + qsTr("Click to skip ahead")
            : panel.match.animating ? qsTr("Click to skip ahead") : ""
        lineHeight: 1.3
        color: Theme.mute
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }
    Repeater {
        model: panel.table.notes

        Item {
            id: note

            required property int index
            required property tableNote row
            readonly property string text: row.text
            readonly property color tint: row.tone === NoteTone.Good ? Theme.lime : row.tone === NoteTone.Warn ? Theme.cheese
                : row.tone === NoteTone.Bad ? Theme.coral : Theme.paper

            objectName: "note"
            x: 12
            y: title.y + title.height + 3 + index * panel.lineHeight
            width: panel.width - 22
            height: panel.lineHeight

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: note.row.icon
                size: 20
                scale: Math.min(1, note.height / 20)
                color: note.row.tone !== NoteTone.Plain ? note.tint : Theme.mute
            }
            PlainLabel {
                x: 26
                width: parent.width - x
                height: parent.height
                text: note.text
                size: 16
                weight: Font.DemiBold
                color: note.row.tone === NoteTone.Warn ? Theme.paper : note.tint
                fontSizeMode: Text.Fit
                minimumPixelSize: 11
                elide: Text.ElideRight
            }
        }
    }
}
