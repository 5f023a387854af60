pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

ColumnLayout {
    id: part

    required property BalanceStudy study
    property string player: Settings.value("balance/player", "greedy")
    property int games: Settings.value("balance/games", 10000)
    readonly property bool reported: study.sets.length > 0

    function placeOf(name: string): int {
        return Array.from(study.decks).findIndex(option => option.text === name);
    }

    anchors.fill: parent
    spacing: 10
    Component.onCompleted: study.listDecks()

    Connections {
        target: part.study.editor

        function onChanged() {
            part.study.listDecks();
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: 8

        Picker {
            objectName: "firstDeck"
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.fontSize(510) + 8
            Layout.preferredWidth: Layout.maximumWidth
            label: qsTr("Deck to measure")
            options: [{value: -1, text: qsTr("The standard deck, with every other card mixed in")}, ...Array.from(part.study.decks)]
            value: part.study.firstDeck
            onChosen: place => part.study.firstDeck = place
        }
        DeckBrowser {
            objectName: "browseFirstDeck"
            editor: part.study.editor
            onPicked: name => part.study.firstDeck = part.placeOf(name)
        }
        PlainLabel {
            visible: opposing.visible
            text: qsTr("against")
        }
        Picker {
            id: opposing
            objectName: "secondDeck"
            Layout.preferredWidth: Theme.fontSize(300)
            visible: part.study.firstDeck >= 0
            label: qsTr("Opposing deck")
            options: part.study.decks
            value: part.study.secondDeck
            onChosen: place => part.study.secondDeck = place
        }
        DeckBrowser {
            visible: opposing.visible
            editor: part.study.editor
            onPicked: name => part.study.secondDeck = Math.max(0, part.placeOf(name))
        }
        Item { Layout.fillWidth: true }
        PosterButton {
            objectName: "exportReport"
            enabled: part.reported
            iconName: "export"
            text: qsTr("Export…")
            Accessible.name: saving.title
            onClicked: saving.offer(part.study.suggestedFile())
        }
        SaveDialog {
            id: saving
            title: qsTr("Export the report")
            onChosen: file => part.study.exportTo(file)
        }
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: 8

        Picker {
            objectName: "balancePlayer"
            Layout.preferredWidth: Theme.fontSize(330)
            label: qsTr("Who plays the matches")
            options: [{value: "greedy", text: qsTr("Quick player: looks one move ahead")},
                      {value: "pro:iterations=200", text: qsTr("Careful player: plans its turn, slower")},
                      {value: "champion:iterations=3000", text: qsTr("Strong player: judges best, far slower")}]
            value: part.player
            onChosen: wanted => Settings.setValue("balance/player", part.player = wanted)
        }
        Picker {
            objectName: "balanceGames"
            Layout.preferredWidth: Theme.fontSize(180)
            label: qsTr("Matches for each set")
            options: Array.from([200, 2000, 10000, 50000], count => ({value: count, text: qsTr("%L1 matches").arg(count)}))
            value: part.games
            onChosen: wanted => Settings.setValue("balance/games", part.games = wanted)
        }
        JobButton {
            name: "measure"
            job: part.study
            text: qsTr("Measure")
            onStarted: part.study.run(part.player, part.games)
        }
        Tag {
            objectName: "stale"
            visible: part.study.stale && !part.study.running
            text: qsTr("Not the current cards")
            iconName: "warning"
            color: Theme.coral
            textColor: Theme.ink
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        EmptyState {
            visible: !part.reported
            art: "cards/barter"
            text: part.study.running ? qsTr("The computer is playing itself…")
                : qsTr("Let the computer play thousands of matches, and see what each card is really worth.")
        }
        Repeater {
            model: part.reported ? 1 : 0

            RowLayout {
                anchors.fill: parent
                spacing: Theme.gap

                BalanceSummary {
                    Layout.preferredWidth: 400
                    Layout.fillHeight: true
                    study: part.study
                }
                BalanceCards {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    study: part.study
                }
            }
        }
    }
}
