import QtQuick
import RindRing

// A character, on a step of the ladder.
Item {
    id: rung

    required property int index
    required property ladderFoe row
    property real rise
    property bool suggested
    readonly property bool chosen: ListView.isCurrentItem

    signal picked

    objectName: "rung:" + index
    Accessible.role: Accessible.ListItem
    Accessible.name: `${row.name}, ${row.rating}, ${status.text}`
    Accessible.selected: chosen

    Panel {
        id: step
        x: 3
        y: parent.height - height
        width: parent.width - 6
        height: rung.rise
        paper: rung.chosen

        Heading {
            x: 4
            y: 10
            width: parent.width - 8
            height: 48
            text: rung.row.name
            size: 17
            color: rung.chosen ? Theme.ink : rung.row.open ? Theme.paper : Theme.mute
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.WordWrap
            lineHeight: 0.8
            fontSizeMode: Text.Fit
        }
        PlainLabel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 60
            text: rung.row.rating
            size: 19
            weight: Font.ExtraBold
            color: rung.chosen ? Theme.soft : Theme.cheese
        }
        FocusRing {
            anchors.margins: -3
            visible: rung.activeFocus && Navigation.byKeyboard
        }
    }
    Portrait {
        id: picture
        anchors.horizontalCenter: parent.horizontalCenter
        y: step.y - size - 12
        size: 96
        side: 1
        face: rung.row.face
        color: rung.row.open ? Theme.blue : Theme.stone
        border.color: rung.chosen ? Theme.cheese : rung.row.open ? Theme.paper : Theme.soft
    }
    Tag {
        id: status
        objectName: "status:" + rung.index
        anchors.horizontalCenter: parent.horizontalCenter
        y: step.y - height + 10
        visible: text !== ""
        size: 13 / Math.sqrt(Theme.textScale)
        text: rung.suggested ? qsTr("Next up") : rung.row.beaten ? qsTr("Beaten") : rung.row.open ? "" : qsTr("Locked")
        iconName: rung.row.beaten ? "check" : rung.suggested ? "star" : "lock"
        color: rung.suggested ? Theme.cheese : rung.row.beaten ? Theme.lime : Theme.stone
        textColor: rung.row.open ? Theme.ink : Theme.paper
    }
    MouseArea {
        anchors.fill: parent
        anchors.topMargin: picture.y
        cursorShape: Qt.PointingHandCursor
        onClicked: rung.picked()
    }
}
