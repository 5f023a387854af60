import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    component Name: PlainLabel {
        Layout.fillWidth: true
        size: 18
        weight: Font.DemiBold
    }

    title: qsTr("Settings")
    sheetWidth: 620
    firstFocus: language
    buttons: [
        PosterButton {
            objectName: "shortcuts"
            text: qsTr("Shortcuts")
            iconName: "keyboard"
            onClicked: Navigation.showShortcuts()
        },
        PosterButton {
            objectName: "about"
            text: qsTr("About")
            iconName: "info"
            onClicked: Navigation.showAbout()
        },
        PosterButton {
            objectName: "done"
            text: qsTr("Done")
            tone: "main"
            onClicked: sheet.close()
        }
    ]

    GridLayout {
        Layout.bottomMargin: 8
        columns: 2
        rowSpacing: 14
        columnSpacing: Theme.margin

        Name { text: language.label }
        Choice {
            id: language
            objectName: "language"
            label: qsTr("Language")
            options: [{value: "system", text: qsTr("System")}, {value: "en", text: "English"},
                      {value: "fr", text: "Français"}]
            value: Settings.languageChoice
            onChosen: value => Settings.languageChoice = value
        }
        Name { text: textSize.label }
        Choice {
            id: textSize
            objectName: "textSize"
            label: qsTr("Text size")
            options: [{value: 1, text: qsTr("Usual")}, {value: 1.15, text: qsTr("Large")},
                      {value: 1.3, text: qsTr("Largest")}]
            value: Settings.textScale
            onChosen: value => Settings.textScale = value
        }
        Name { text: speed.label }
        Choice {
            id: speed
            objectName: "speed"
            label: qsTr("Animation speed")
            options: [{value: 0.5, text: qsTr("Slow")}, {value: 1, text: qsTr("Normal")},
                      {value: 1.75, text: qsTr("Fast")}, {value: 3, text: qsTr("Fastest")}]
            value: Settings.speed
            onChosen: value => Settings.speed = value
        }
        Name { text: motion.text }
        Toggle {
            id: motion
            objectName: "reducedMotion"
            text: qsTr("Reduce motion")
            on: Settings.reducedMotion
            onClicked: Settings.reducedMotion = !on
        }
        Name { text: warnings.text }
        Toggle {
            id: warnings
            objectName: "warnings"
            text: qsTr("Ask before a costly move")
            onVisibleChanged: on = Settings.value("warnings", true)
            Component.onCompleted: on = Settings.value("warnings", true)
            onClicked: {
                on = !on;
                Settings.setValue("warnings", on);
            }
        }
        Name { text: qsTr("Volume") }
        RowLayout {
            spacing: Theme.gap

            PosterSlider {
                objectName: "volume"
                stepSize: 0.05
                value: Settings.volume
                Accessible.name: qsTr("Volume")
                onMoved: {
                    Settings.volume = value;
                    Sounds.play("cheese");
                }
            }
            PlainLabel {
                text: qsTr("%1%").arg(Math.round(Settings.volume * 100))
                color: Theme.mute
            }
        }
        Name { text: mute.text }
        Toggle {
            id: mute
            objectName: "muted"
            text: qsTr("Mute")
            on: Settings.muted
            onClicked: Settings.muted = !on
        }
        Name { text: qsTr("Your data") }
        ActionChip {
            objectName: "yourData"
            text: qsTr("Backups, export and import")
            iconName: DataFolder.keepsData ? "save" : "warning"
            onClicked: Navigation.showData()
        }
    }
}
