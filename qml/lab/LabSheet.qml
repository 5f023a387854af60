pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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

        ConditionsColumn {
            conditions: sheet.lab.conditions
            library: sheet.lab.editor.library
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: 8

            Caption { text: qsTr("Win rate") }
            TestResult {
                Layout.fillWidth: true
                lab: sheet.lab
            }
            FigureList {
                objectName: "pairing"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.topMargin: 8
                model: sheet.visible ? sheet.lab.report.pairings : null
                Accessible.name: qsTr("By opponent, and by who starts")
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: 8

            Caption {
                id: worthsName
                text: qsTr("Gain in win rate")
            }
            PlainLabel {
                Layout.fillWidth: true
                text: qsTr("How much more often you win when this card comes early, rather than another of yours.")
                size: 15
                color: Theme.mute
                wrapMode: Text.Wrap
            }
            FigureList {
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
