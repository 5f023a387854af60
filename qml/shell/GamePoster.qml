import QtQuick
import QtQuick.Layouts
import RindRing

// One game on the home screen.
FocusScope {
    id: poster

    required property int game
    property alias art: picture.children
    property alias title: heading.text
    property alias pitch: blurb.text
    // The match to resume, or a blank.
    property matchLine unfinished
    readonly property bool resumes: unfinished.resumable

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Panel {
        anchors.fill: parent
        radius: 20
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        spacing: Theme.gap

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Item {
                id: picture
                anchors.fill: parent
            }
            Rectangle {
                anchors.fill: parent
                color: "transparent"
                border.color: Theme.ink
                border.width: 3
            }
            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                onClicked: go.clicked()
            }
            Tag {
                objectName: "unfinished:" + Names.gameKey(poster.game)
                x: Theme.gap
                y: Theme.gap
                visible: poster.resumes
                text: visible ? `${poster.unfinished.title} · ${poster.unfinished.when}` : ""
                iconName: "history"
                size: 16
                maximumWidth: parent.width - 2 * Theme.gap
                color: Theme.paper
                textColor: Theme.ink
            }
        }
        RowLayout {
            Layout.leftMargin: 4
            spacing: Theme.gap

            Heading {
                id: heading
                Layout.fillWidth: true
                Layout.preferredHeight: 54
                font.pixelSize: 48
                color: Theme.cheese
            }
            PosterButton {
                objectName: "learn:" + Names.gameKey(poster.game)
                text: qsTr("Tutorial")
                iconName: "learn"
                Accessible.description: poster.title
                onClicked: Navigation.open("learn", {game: poster.game})
            }
            PosterButton {
                objectName: "rules:" + Names.gameKey(poster.game)
                text: qsTr("Rules")
                iconName: "book"
                Accessible.description: poster.title
                onClicked: Navigation.open("rules", {game: poster.game})
            }
        }
        PlainLabel {
            id: blurb
            Layout.fillWidth: true
            Layout.leftMargin: 4
            Layout.preferredHeight: Theme.fontSize(19) * (Theme.textScale > 1 ? 3.5 : 2.5)
            size: 19
            wrapMode: Text.Wrap
            lineHeight: 1.15
            verticalAlignment: Text.AlignTop
        }
        // A Layout misses a button that appears just as the window is maximised.
        Row {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            spacing: Theme.gap

            PosterButton {
                id: go
                objectName: (poster.resumes ? "resume:" : "play:") + Names.gameKey(poster.game)
                width: parent.width - (fresh.visible ? fresh.width + parent.spacing : 0)
                focus: true
                big: true
                tone: "main"
                iconName: "play"
                text: poster.resumes ? qsTr("Resume") : qsTr("Play %1").arg(poster.title)
                Accessible.description: poster.resumes ? `${poster.title}, ${poster.unfinished.title}` : ""
                onClicked: {
                    if (poster.resumes)
                        Navigation.open("table", {request: TableRequests.resume(poster.unfinished.key)});
                    else
                        fresh.clicked();
                }
            }
            PosterButton {
                id: fresh
                objectName: "play:" + Names.gameKey(poster.game)
                visible: poster.resumes
                big: true
                text: qsTr("New match")
                Accessible.description: poster.title
                onClicked: Navigation.open("setup", {game: poster.game})
            }
        }
    }
}
