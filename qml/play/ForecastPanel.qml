pragma ComponentBehavior: Bound
import QtQuick
import RindRing

Panel {
    id: panel

    required property MatchController match
    readonly property TableModel table: match.table

    // Long notes wrap, and all shrink together until they fit.
    function fitNotes() {
        for (let size = 1; size > 0.55; size -= 0.06) {
            lines.scale = size;
            lines.forceLayout();
            if (lines.y + lines.height * size <= height - 4)
                return;
        }
    }

    objectName: "forecast"
    opacity: table.notes.count > 0 || waiting.text !== "" || match.can.showResult ? 1 : 0
    onHeightChanged: Later.call(fitNotes)

    Connections {
        target: panel.table.notes

        function onRowsChanged() {
            Later.call(panel.fitNotes);
        }
    }
    Caption {
        id: title
        x: 12
        y: 6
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
        text: panel.match.watchingAgain ? qsTr("Their last turn, again") + "\n" + qsTr("Click to skip ahead")
            : panel.match.waitingFor ? qsTr("%1 is playing…").arg(panel.match.waitingFor)
                + (panel.match.animating ? "\n" + qsTr("Click to skip ahead") : "")
            : panel.match.animating ? qsTr("Click to skip ahead") : ""
        lineHeight: 1.3
        color: Theme.mute
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }
    Column {
        id: lines
        x: 10
        y: title.y + title.height + 3
        width: (panel.width - 18) / scale
        spacing: 2
        transformOrigin: Item.TopLeft

        Repeater {
            model: panel.table.notes

            PlainLabel {
                id: note

                required property tableNote row
                readonly property color tint: row.tone === NoteTone.Good ? Theme.lime : row.tone === NoteTone.Warn ? Theme.cheese
                    : row.tone === NoteTone.Bad ? Theme.coral : Theme.mute

                objectName: "note"
                width: lines.width
                leftPadding: 24
                bottomPadding: 1
                text: row.text
                size: 16
                weight: Font.DemiBold
                color: row.tone === NoteTone.Good || row.tone === NoteTone.Bad ? tint : Theme.paper
                wrapMode: Text.Wrap

                Icon {
                    y: (Theme.fontSize(16) - 17) / 2
                    name: note.row.icon
                    size: 19
                    color: note.tint
                }
            }
        }
    }
}
