import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    property string message
    property string confirmText: qsTr("OK")
    property string cancelText: qsTr("Cancel")
    // The focus then starts on Cancel.
    property bool danger: false

    signal confirmed

    sheetWidth: 500
    firstFocus: danger ? cancel : confirm
    buttons: [
        PosterButton {
            id: cancel
            objectName: "cancel"
            text: sheet.cancelText
            onClicked: sheet.close()
        },
        PosterButton {
            id: confirm
            objectName: "confirm"
            text: sheet.confirmText
            tone: sheet.danger ? "danger" : "main"
            onClicked: {
                sheet.close();
                sheet.confirmed();
            }
        }
    ]

    PlainLabel {
        objectName: "question"
        Layout.fillWidth: true
        text: sheet.message
        size: 18
        wrapMode: Text.Wrap
        lineHeight: 1.15
    }
}
