import QtQuick
import QtQuick.Layouts
import RindRing

// A line of the history. The list that holds it takes the keys.
Panel {
    id: line

    required property int index
    required property matchLine row
    readonly property bool unfinished: row.outcome === MatchOutcome.Unfinished
    readonly property bool drawn: row.outcome === MatchOutcome.Drawn
    readonly property bool defeat: row.yours && row.outcome === MatchOutcome.Lost

    signal wantsReview
    signal wantsExport
    signal wantsDelete

    function open() {
        if (row.resumable)
            Navigation.open("table", {request: TableRequests.resume(row.key)});
        else
            wantsReview();
    }

    objectName: "match:" + row.key
    height: 44 + 30 * Theme.textScale
    z: hover.hovered ? 2 : 1
    border.color: hover.hovered ? Theme.mute : Theme.stone
    Accessible.role: Accessible.ListItem
    Accessible.name: `${gameName.text}, ${row.title}, ${row.verdict}, ${row.ending}, ${row.when}`
    Keys.onReturnPressed: open()
    Keys.onEnterPressed: open()
    Keys.onDeletePressed: wantsDelete()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_R)
            wantsReview();
    }

    HoverHandler { id: hover }
    MouseArea {
        readonly property bool repeats: false

        anchors.fill: parent
        cursorShape: Qt.PointingHandCursor
        onClicked: line.open()
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: Theme.gap
        spacing: Theme.gap

        Box {
            implicitWidth: 64
            implicitHeight: 54
            radius: 8
            color: Theme.kindTint(line.row.game === Game.Ring ? "dodge" : "chief")

            Art {
                anchors.fill: parent
                name: line.row.game === Game.Ring ? "boxers/mouse/guard" : "cards/elder"
            }
        }
        Column {
            Layout.preferredWidth: 160 * Theme.textScale

            Heading {
                id: gameName
                text: line.row.game === Game.Ring ? qsTr("Ring") : qsTr("Affinage")
                size: 20
                color: Theme.cheese
            }
            PlainLabel {
                text: line.row.when
                size: 15
                color: Theme.mute
            }
        }
        Column {
            Layout.fillWidth: true
            spacing: 5

            PlainLabel {
                objectName: "players"
                width: parent.width
                text: line.row.title
                size: 19
                weight: Font.Bold
                elide: Text.ElideRight
            }
            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: line.row.decks
                size: 15
                color: Theme.mute
                elide: Text.ElideRight
            }
        }
        Tag {
            visible: line.row.assisted
            text: qsTr("Assisted")
            iconName: "hint"
        }
        Column {
            Layout.preferredWidth: 190 * Theme.textScale
            spacing: 3

            Tag {
                objectName: "verdict"
                text: line.row.verdict
                iconName: line.unfinished ? "last-turn" : line.drawn ? "minus" : line.defeat ? "skull" : "trophy"
                size: 16
                maximumWidth: parent.width
                color: line.unfinished ? Theme.mute : line.drawn || !line.row.yours ? Theme.cream : line.defeat ? Theme.coral : Theme.lime
                textColor: Theme.ink
            }
            PlainLabel {
                leftPadding: 10
                text: line.row.ending
                size: 15
                color: Theme.mute
            }
        }
        PosterButton {
            objectName: (line.row.resumable ? "resume:" : "review:") + line.row.key
            Layout.preferredWidth: 118 * Theme.textScale
            horizontalPadding: 8
            focusPolicy: Qt.NoFocus
            text: line.row.resumable ? qsTr("Resume") : qsTr("Review")
            tone: line.row.resumable ? "main" : "plain"
            onClicked: line.open()
        }
        IconButton {
            objectName: "export:" + line.row.key
            focusPolicy: Qt.NoFocus
            iconName: "export"
            text: qsTr("Export the match")
            tipAbove: line.index > 0
            onClicked: line.wantsExport()
        }
        IconButton {
            objectName: "delete:" + line.row.key
            focusPolicy: Qt.NoFocus
            iconName: "trash"
            text: qsTr("Delete")
            tipAbove: line.index > 0
            onClicked: line.wantsDelete()
        }
    }
    FocusRing {
        anchors.margins: -2
        visible: line.activeFocus && Navigation.byKeyboard
    }
}
