pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RindRing

// Whom the lab plays against, and its latest test by opponent, seat and card.
Sheet {
    id: sheet

    required property DeckLab lab

    title: qsTr("Deck lab: %1").arg(lab.editor.name)
    sheetWidth: 1240
    buttons: [
        ProgressBar {
            visible: sheet.lab.job.running
            value: sheet.lab.job.progress
        },
        PosterButton {
            objectName: "runTest"
            enabled: sheet.lab.editor.legal || sheet.lab.job.running
            tone: sheet.lab.job.running ? "plain" : "main"
            text: sheet.lab.job.running ? qsTr("Cancel") : qsTr("Test this deck")
            onClicked: sheet.lab.job.running ? sheet.lab.job.cancel() : sheet.lab.test()
        }
    ]

    RowLayout {
        Layout.preferredHeight: Math.min(500, sheet.bodyRoom)
        spacing: 24

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 270
            spacing: 8

            Caption { text: player.label }
            Choice {
                id: player
                objectName: "labPlayer"
                label: qsTr("Played by")
                options: [{value: false, name: "greedy", text: qsTr("Greedy")}, {value: true, name: "pro", text: qsTr("Pro")}]
                value: sheet.lab.byPro
                onChosen: value => sheet.lab.byPro = value
            }
            PlainLabel {
                Layout.fillWidth: true
                text: sheet.lab.byPro ? qsTr("Plans its turns. Stronger, but slower.")
                                      : qsTr("Looks one move ahead. Very quick.")
                size: 15
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            Caption {
                id: againstName
                Layout.topMargin: 8
                text: qsTr("Against")
            }
            ListView {
                id: opponents
                objectName: "opponents"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: sheet.visible ? sheet.lab.editor.library : null
                spacing: 4
                cacheBuffer: 0
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                highlightMoveDuration: 0
                activeFocusOnTab: true
                Accessible.role: Accessible.List
                Accessible.name: againstName.text
                T.ScrollBar.vertical: PosterScrollBar {}
                delegate: OpponentLine {
                    width: opponents.width - 14
                    ticked: Array.from(sheet.lab.against).includes(row.key)
                    onClicked: row.legal ? sheet.lab.toggleOpponent(row.key)
                                         : Navigation.notify(qsTr("“%1” is not legal yet.").arg(row.name))
                }
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: 8

            Caption { text: qsTr("Win rate, with its 95% interval") }
            TestResult {
                Layout.fillWidth: true
                lab: sheet.lab
            }
            IntervalList {
                objectName: "pairing"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.topMargin: 8
                model: sheet.visible ? sheet.lab.report.pairings : null
                Accessible.name: qsTr("By opponent and by seat")
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: 8

            Caption {
                id: worthsName
                text: qsTr("Each card, when drawn")
            }
            PlainLabel {
                Layout.fillWidth: true
                text: qsTr("Points of win rate gained when a copy comes early, in place of another of your cards.")
                size: 15
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            IntervalList {
                objectName: "worth"
                Layout.fillWidth: true
                Layout.fillHeight: true
                gains: true
                model: sheet.visible ? sheet.lab.report.worths : null
                Accessible.name: worthsName.text
            }
        }
    }
}
