import QtQuick
import QtQuick.Layouts
import RindRing

// Opens in place of quitting while work is held in memory.
Sheet {
    id: sheet

    signal abandoned

    title: qsTr("Your work is not saved")
    buttons: [
        PosterButton {
            objectName: "quitAnyway"
            text: qsTr("Quit anyway")
            tone: "danger"
            onClicked: sheet.abandoned()
        },
        PosterButton {
            objectName: "stay"
            text: qsTr("Stay")
            onClicked: sheet.close()
        }
    ]

    PlainLabel {
        Layout.fillWidth: true
        text: qsTr("Your latest changes could not be saved. They may be lost if you quit now, unless you have exported them.")
        size: 18
        wrapMode: Text.Wrap
        lineHeight: 1.15
    }
    RescueButtons { onActed: sheet.close() }
}
