pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

Page {
    id: page

    // The match that a dialog is about.
    property var subject: ({})

    function exportMatch(index: int) {
        subject = history.at(index);
        if (subject.key)
            chooser.offer(history.suggestedFile(subject.key));
    }

    section: "history"
    settled: history.loaded
    shortcuts: [
        {keys: qsTr("Enter"), action: qsTr("Resume an unfinished match")},
        {keys: "Ctrl+E", action: qsTr("Export the record")},
        {keys: qsTr("Del"), action: qsTr("Delete the match")}
    ]
    tools: Choice {
        objectName: "game"
        label: qsTr("Game")
        options: [{value: "", text: qsTr("Both")}, {value: "affinage", text: qsTr("Affinage")},
                  {value: "ring", text: qsTr("Ring")}]
        value: history.game
        onChosen: value => history.game = value
    }

    MatchHistory { id: history }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 10
        width: Math.min(parent.width - 2 * Theme.margin, 1200 * Theme.textScale)
        height: parent.height - y - Theme.margin
        visible: history.count > 0
        spacing: 6

        Heading {
            objectName: "total"
            Layout.leftMargin: 6
            text: qsTr("%n match(es)", "", history.total)
            size: 28
            color: Theme.cheese
        }
        ListView {
            id: list
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            topMargin: 3
            bottomMargin: 3
            spacing: 8
            model: history
            focus: true
            cacheBuffer: 0
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            activeFocusOnTab: true
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Matches")
            T.ScrollBar.vertical: PosterScrollBar {}
            delegate: MatchRow {
                width: list.width - 18
                transform: Translate { x: 3 }
                onWantsExport: page.exportMatch(index)
                onWantsDelete: {
                    page.subject = history.at(index);
                    deletion.open();
                }
            }
        }
    }
    EmptyState {
        objectName: "noMatches"
        visible: history.loaded && history.count === 0
        art: "cards/siesta"
        text: qsTr("No match yet. Every match that you play is kept here.")

        PosterButton {
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Play a match")
            tone: "main"
            big: true
            onClicked: Navigation.open("setup", {game: history.game})
        }
    }

    ConfirmSheet {
        id: deletion
        title: qsTr("Delete this match?")
        message: `${page.subject.title} · ${page.subject.when}\n` + qsTr("This cannot be undone.")
        confirmText: qsTr("Delete")
        danger: true
        onConfirmed: history.remove(page.subject.key)
    }
    SaveDialog {
        id: chooser
        title: qsTr("Export the record")
        onChosen: file => history.saveAs(page.subject.key, file)
    }
    Shortcut {
        sequences: ["Ctrl+E"]
        onActivated: page.exportMatch(list.currentIndex)
    }
}
