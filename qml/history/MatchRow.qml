import QtQuick
import QtQuick.Layouts
import RindRing

// A line of the history. The list that holds it takes the keys.
Panel {
    id: row

    required property int index
    required property string key
    required property int game
    required property string title
    required property string decks
    required property string when
    required property string outcome
    required property string verdict
    required property string ending
    required property bool assisted
    required property bool resumable

    // Colour and emblem.
    readonly property var look: ({
        won: [Theme.lime, "trophy"], lost: [Theme.coral, "skull"], draw: [Theme.cream, "minus"],
        decided: [Theme.cream, "trophy"], unfinished: [Theme.mute, "last-turn"]
    })[outcome]

    signal wantsReview
    signal wantsExport
    signal wantsDelete

    function resume() {
        if (resumable)
            Navigation.open("table", {request: {resume: Number(key)}});
    }

    function open() {
        resumable ? resume() : wantsReview();
    }

    objectName: "match:" + key
    height: 44 + 30 * Theme.textScale
    z: hover.hovered ? 2 : 1
    Accessible.role: Accessible.ListItem
    Accessible.name: `${gameName.text}, ${title}, ${verdict}, ${ending}, ${when}`
    Keys.onReturnPressed: open()
    Keys.onEnterPressed: open()
    Keys.onDeletePressed: wantsDelete()
    Keys.onPressed: event => {
        if (event.key === Qt.Key_R)
            wantsReview();
    }

    HoverHandler { id: hover }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: Theme.gap
        spacing: Theme.gap

        Box {
            implicitWidth: 64
            implicitHeight: 54
            radius: 8
            color: Theme.kindTint(row.game === Game.Ring ? "dodge" : "chief")

            Art {
                anchors.fill: parent
                name: row.game === Game.Ring ? "parts/mouse-guard" : "cards/elder"
            }
        }
        Column {
            Layout.preferredWidth: 160 * Theme.textScale

            Heading {
                id: gameName
                text: row.game === Game.Ring ? qsTr("Ring") : qsTr("Affinage")
                size: 20
                color: Theme.cheese
            }
            PlainLabel {
                text: row.when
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
                text: row.title
                size: 19
                weight: Font.Bold
                elide: Text.ElideRight
            }
            PlainLabel {
                width: parent.width
                visible: text !== ""
                text: row.decks
                size: 15
                color: Theme.mute
                elide: Text.ElideRight
            }
        }
        Tag {
            visible: row.assisted
            text: qsTr("Assisted")
            iconName: "hint"
        }
        Column {
            Layout.preferredWidth: 190 * Theme.textScale
            spacing: 3

            Tag {
                objectName: "verdict"
                text: row.verdict
                iconName: row.look[1]
                size: 16
                maximumWidth: parent.width
                color: row.look[0]
                textColor: Theme.ink
            }
            PlainLabel {
                leftPadding: 10
                text: row.ending
                size: 15
                color: Theme.mute
            }
        }
        PosterButton {
            objectName: (row.resumable ? "resume:" : "review:") + row.key
            Layout.preferredWidth: 118 * Theme.textScale
            horizontalPadding: 8
            focusPolicy: Qt.NoFocus
            text: row.resumable ? qsTr("Resume") : qsTr("Review")
            tone: row.resumable ? "main" : "plain"
            onClicked: row.open()
        }
        IconButton {
            objectName: "export:" + row.key
            focusPolicy: Qt.NoFocus
            iconName: "export"
            text: qsTr("Export the record")
            tipAbove: row.index > 0
            onClicked: row.wantsExport()
        }
        IconButton {
            objectName: "delete:" + row.key
            focusPolicy: Qt.NoFocus
            iconName: "trash"
            text: qsTr("Delete")
            tipAbove: row.index > 0
            onClicked: row.wantsDelete()
        }
    }
    FocusRing {
        anchors.margins: -2
        visible: row.activeFocus && Navigation.byKeyboard
    }
}
