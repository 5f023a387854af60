import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    component Paragraph: PlainLabel {
        Layout.fillWidth: true
        size: 18
        wrapMode: Text.Wrap
        lineHeight: 1.15
    }

    title: qsTr("Your data")
    sheetWidth: 620
    buttons: [
        PosterButton {
            objectName: "importProfile"
            text: qsTr("Import…")
            iconName: "import"
            onClicked: importer.open()
        },
        PosterButton {
            objectName: "exportProfile"
            visible: !DataFolder.holdsWork
            text: qsTr("Export…")
            iconName: "export"
            tone: "main"
            onClicked: exporter.offer(DataFolder.suggestedFile())
        }
    ]

    Paragraph {
        text: qsTr("Your profile is all your decks, matches, card sets, progress and settings. Export it as one file to take it to another computer.")
    }
    Paragraph {
        text: qsTr("It is in %1. The “backups” folder there has a copy from each of the last seven days that you played. Import one to go back to it.").arg(DataFolder.path)
        size: 15
        color: Theme.mute
    }
    Paragraph {
        visible: !DataFolder.keepsData
        text: qsTr("Nothing is being saved")
        color: Theme.coral
    }
    RescueButtons {}
    SaveDialog {
        id: exporter
        title: qsTr("Export your profile")
        onChosen: file => DataFolder.exportTo(file)

        OpenDialog {
            id: importer
            title: qsTr("Import a profile")
            filter: qsTr("Profiles (*.sqlite)")
            onAccepted: replacement.open()
        }
        ConfirmSheet {
            id: replacement
            title: qsTr("Replace your profile?")
            message: DataFolder.keepsData ? qsTr("The present one will be kept aside, in the same folder.")
                                          : qsTr("What has not been saved will be lost.")
            confirmText: qsTr("Replace")
            danger: true
            onConfirmed: DataFolder.importFrom(importer.selectedFile)
        }
    }
}
