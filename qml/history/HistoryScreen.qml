pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

Page {
    id: page

    property bool showsStatistics: false
    // The match that a dialog is about.
    property matchLine subject
    readonly property string priceOfALook: subject.atStake ? " " + qsTr("In a run or a draft, a win would then count as a draw.") : ""
    readonly property bool isEmpty: history.loaded && history.total === 0

    function exportMatch(index: int) {
        subject = history.at(index);
        if (subject.resumable && !subject.assisted)
            revealing.open();
        else if (subject.key)
            chooser.offer(history.suggestedFile(subject.key));
    }

    function review(index: int) {
        subject = history.at(index);
        if (subject.resumable && !subject.assisted)
            peeking.open();
        else if (subject.key)
            openReview();
    }

    function openReview() {
        Navigation.open("review", {matchId: Number(subject.key)});
    }

    section: "history"
    settled: history.loaded && !filters.typing && ((statistics.item as StatisticsView)?.loaded ?? true)
    shortcuts: [
        {keys: qsTr("Enter"), action: qsTr("Review the match, or resume it")},
        {keys: "R", action: qsTr("Review the match")},
        {keys: "Ctrl+F", action: qsTr("Search the matches")},
        {keys: "Ctrl+E", action: qsTr("Export the match")},
        {keys: "Ctrl+O", action: qsTr("Import a match")},
        {keys: qsTr("Del"), action: qsTr("Delete the match")}
    ]
    tools: GameChoice {
        options: [{value: Game.None, text: qsTr("Both")}, {value: Game.Affinage, name: Names.gameKey(Game.Affinage), text: qsTr("Affinage")},
                  {value: Game.Ring, name: Names.gameKey(Game.Ring), text: qsTr("Ring")}]
        value: history.filter.game
        onChosen: value => history.filter.game = value
    }

    MatchHistory { id: history }
    Kept { name: "history"; target: page; properties: ["showsStatistics"] }
    Kept {
        name: "history/filter"
        target: history.filter
        properties: ["game", "kind", "outcome", "days", "search", "picks"]
    }
    Kept {
        name: "history/rows"
        target: history
        properties: ["reach"]
        // After the filter, as a change of filter goes back to the first page.
        ready: false
        Component.onCompleted: ready = true
    }
    KeptPlace { name: "history/place"; view: list; ready: history.loaded && !history.reading }

    ColumnLayout {
        id: column
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        width: Math.min(parent.width - 2 * Theme.margin, 1334 * Theme.textScale)
        height: parent.height - y - Theme.margin
        spacing: 8

        RowLayout {
            z: 1
            spacing: Theme.gap

            Choice {
                objectName: "view"
                label: qsTr("View")
                options: [{value: false, name: "matches", text: qsTr("Matches")},
                          {value: true, name: "statistics", text: qsTr("Statistics")}]
                value: page.showsStatistics
                onChosen: value => page.showsStatistics = value
            }
            Heading {
                objectName: "total"
                text: qsTr("%Ln match(es)", "", history.total)
                size: 26
                color: Theme.cheese
            }
            PlainLabel {
                objectName: "summary"
                Layout.fillWidth: true
                Layout.preferredHeight: 44
                text: history.summary
                size: 16
                color: Theme.mute
                wrapMode: Text.Wrap
                fontSizeMode: Text.Fit
            }
            IconButton {
                objectName: "importMatch"
                iconName: "import"
                text: qsTr("Import a match")
                onClicked: importer.open()
            }
        }
        HistoryFilters {
            id: filters
            Layout.fillWidth: true
            filter: history.filter
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ListView {
                id: list
                objectName: "matches"
                anchors.fill: parent
                visible: !page.showsStatistics && history.count > 0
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
                    onWantsReview: page.review(index)
                    onWantsExport: page.exportMatch(index)
                    onWantsDelete: {
                        page.subject = row;
                        deletion.open();
                    }
                }
            }
            OnDemand {
                id: statistics
                anchors.fill: parent
                active: page.showsStatistics
                visible: !page.isEmpty
                sourceComponent: StatisticsView {
                    anchors.fill: parent
                    matches: history
                }
            }
            EmptyState {
                objectName: "noMatches"
                visible: page.isEmpty
                art: "cards/siesta"
                text: history.filter.narrowed ? qsTr("No match fits these filters.")
                                              : qsTr("No match yet. Every match that you play is kept here.")

                PosterButton {
                    objectName: "emptyAction"
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: history.filter.narrowed ? qsTr("Clear the filters") : qsTr("Play a match")
                    tone: "main"
                    big: true
                    onClicked: history.filter.narrowed ? history.filter.clear()
                                                       : Navigation.open("setup", {game: history.filter.game})
                }
            }
        }
    }

    ConfirmSheet {
        id: deletion
        title: qsTr("Delete this match?")
        message: `${page.subject.title} · ${page.subject.when}\n`
            + (page.subject.atStake ? qsTr("It will count as a loss in your run or your draft.") + "\n" : "")
            + qsTr("This cannot be undone.")
        confirmText: qsTr("Delete")
        danger: true
        onConfirmed: history.remove(page.subject.key)
    }
    ConfirmSheet {
        id: peeking
        title: qsTr("Review an unfinished match?")
        message: qsTr("The review shows both hands, so the match will count as assisted.") + page.priceOfALook
        confirmText: qsTr("Review")
        onConfirmed: page.openReview()
    }
    ConfirmSheet {
        id: revealing
        title: qsTr("Export an unfinished match?")
        message: qsTr("The file gives away both hands, so the match will count as assisted.") + page.priceOfALook
        confirmText: qsTr("Export")
        onConfirmed: chooser.offer(history.suggestedFile(page.subject.key))
    }
    SaveDialog {
        id: chooser
        title: qsTr("Export the match")
        onChosen: file => history.saveAs(page.subject.key, file)
    }
    OnDemand {
        id: importer

        function open() {
            active = true;
            (item as OpenDialog).open();
        }

        active: false
        sourceComponent: OpenDialog {
            title: qsTr("Import a match")
            filter: qsTr("Match records (*.json)")
            onAccepted: history.importFile(selectedFile)
        }
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.urls.forEach(file => history.importFile(file))
    }
    Shortcut {
        sequences: ["Ctrl+E"]
        enabled: list.visible
        onActivated: page.exportMatch(list.currentIndex)
    }
    Shortcut {
        sequences: ["Ctrl+O"]
        onActivated: importer.open()
    }
}
