pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The search for a set's best decks, and what it found.
ColumnLayout {
    id: part

    required property MetagameStudy study
    property int seconds: Settings.value("metagame/seconds", 120)
    readonly property bool found: study.decks.count > 0

    anchors.fill: parent
    spacing: 10

    RowLayout {
        Layout.fillHeight: false
        spacing: 8

        Choice {
            objectName: "metagameTime"
            enabled: !part.study.running
            label: qsTr("How long to search")
            options: [{value: 30, text: qsTr("30 s")}, {value: 120, text: qsTr("2 min")},
                      {value: 600, text: qsTr("10 min")}, {value: 1800, text: qsTr("30 min")}]
            value: part.seconds
            onChosen: wanted => Settings.setValue("metagame/seconds", part.seconds = wanted)
        }
        JobButton {
            name: "findDecks"
            job: part.study
            iconName: "search"
            text: qsTr("Find the best decks")
            onStarted: part.study.run(part.seconds)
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
            visible: !part.found
            art: "cards/marksman"
            text: part.study.running ? qsTr("The computer is building decks to beat its own. Leaving the workshop cancels the search.")
                : qsTr("Is there one right deck, or several? Let the computer build decks to beat its own, and see who beats whom.")
        }
        Repeater {
            model: part.found ? 1 : 0

            RowLayout {
                anchors.fill: parent
                spacing: Theme.gap

                MetagameTable {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    study: part.study
                }
                MetagameNotes {
                    Layout.preferredWidth: 330
                    Layout.fillHeight: true
                    study: part.study
                }
            }
        }
    }
}
