pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// A deck's row in the table of match-ups.
Pressable {
    id: line

    required property int index
    required property metagameRow row
    required property real nameWidth
    required property real shareWidth
    required property real cellWidth
    required property bool ringed

    signal wantsSaving

    objectName: "found:" + index
    height: 42
    focusPolicy: Qt.NoFocus
    text: `${row.name}. ${row.record}`
    role: Accessible.ListItem

    background: Box {
        radius: 8
        color: line.isOn || line.hovered ? Theme.stone : "transparent"

        FocusRing {
            anchors.margins: 0
            visible: line.ringed
            radius: 8
        }
    }
    MetagameMark {
        id: mark
        x: 4
        y: 4
        place: line.index
        leader: line.row.leader
    }
    PlainLabel {
        x: mark.width + 12
        width: line.nameWidth - x - 8
        height: parent.height
        text: line.row.name
        weight: line.row.share > 0 ? Font.Bold : Font.Medium
        color: line.row.share > 0 ? Theme.paper : Theme.mute
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 14
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    Row {
        x: line.nameWidth
        visible: line.row.share > 0
        spacing: 5

        Rectangle {
            y: 14
            width: 3 + (line.shareWidth - 62) * line.row.share
            height: 14
            color: Theme.cheese
        }
        PlainLabel {
            height: line.height
            text: Decimals.percent(line.row.share, 0)
            font.pixelSize: 17
            weight: Font.Bold
        }
    }
    Repeater {
        model: line.row.scores

        Box {
            id: square

            required property int index
            required property real modelData
            readonly property bool known: modelData >= 0

            objectName: "matchUp"
            x: line.nameWidth + line.shareWidth + index * line.cellWidth + 2
            y: 3
            width: line.cellWidth - 4
            height: line.height - 6
            radius: 6
            // The colour is full at seven wins in ten, which is a rout in these games.
            color: !known ? Theme.night
                : Qt.tint(Theme.paper, Qt.alpha(modelData > 0.5 ? "#6CCB74" : Theme.coral, Math.min(1, 5 * Math.abs(modelData - 0.5))))

            CardText {
                anchors.fill: parent
                text: square.known ? Decimals.percent(square.modelData, 0) : square.index === line.index ? "" : "?"
                size: 17
                weight: Font.Bold
                color: square.known ? Theme.ink : Theme.mute
            }
        }
    }
    Chip {
        objectName: "saveFound:" + line.index
        x: parent.width - width - 4
        y: 3
        visible: !line.row.builtIn
        enabled: !line.row.saved
        focusPolicy: Qt.NoFocus
        horizontalPadding: 10
        display: Pressable.IconOnly
        iconName: line.row.saved ? "check" : "save"
        text: qsTr("Save %1").arg(line.row.name)
        role: Accessible.Button
        onClicked: line.wantsSaving()
    }
}
