pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// The log, kept scrolled to its newest line or, as a turn starts, to what the other player did.
ListView {
    id: list

    property color textColor: Theme.ink
    property color lastColor: Theme.cream
    property real size: 15
    // Of a BriefLog: the side whose player should find the other's turn at the top.
    property int readerSide: -1

    clip: true
    cacheBuffer: 0
    reuseItems: true
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Log")

    function showNewest() {
        const recap = readerSide < 0 ? -1 : (model as BriefLog).recapRow(readerSide);
        recap < 0 ? positionViewAtEnd() : positionViewAtIndex(recap, ListView.Beginning);
    }

    onCountChanged: Later.call(showNewest)
    onReaderSideChanged: Later.call(showNewest)
    onHeightChanged: Later.call(showNewest)

    PlainLabel {
        anchors.centerIn: parent
        parent: list
        width: list.width - 20
        visible: list.count === 0
        text: qsTr("Nothing has happened yet.")
        color: list.textColor
        opacity: 0.7
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    delegate: Item {
        id: line

        required property int index
        required property tableLogLine row
        readonly property string text: row.text

        objectName: "logLine"
        // Hides a line that an edge would cut through.
        opacity: y < list.contentY - 5 || (y > list.contentY && y + height > list.contentY + list.height + 5) ? 0 : 1
        width: list.width
        height: Math.max(row.heading ? 22 : 25, words.implicitHeight + 4)

        Box {
            anchors.fill: parent
            visible: line.index === list.count - 1
            radius: 8
            color: list.lastColor
        }
        Portrait {
            x: 3
            anchors.verticalCenter: parent.verticalCenter
            visible: line.row.side >= 0 && !line.row.heading
            side: line.row.side
            face: line.row.face
            size: 23
        }
        PlainLabel {
            id: words
            x: line.row.heading ? 4 : 32
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x - 4
            text: line.text
            size: line.row.heading ? list.size - 2 : list.size
            weight: line.row.heading ? Font.ExtraBold : Font.Medium
            font.capitalization: line.row.heading ? Font.AllUppercase : Font.MixedCase
            font.letterSpacing: line.row.heading ? 1 : 0
            color: list.textColor
            wrapMode: Text.Wrap
        }
    }
}
