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

    anchors.fill: parent
    spacing: 10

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
