import QtQuick
import QtQuick.Layouts
import RindRing

Sheet {
    id: sheet

    property string confirmText

    signal named(string name)

    function ask(suggestion: string) {
        field.text = suggestion;
        field.selectAll();
        open();
    }

    function accept() {
        if (confirm.enabled) {
            close();
            named(field.text);
        }
    }

    sheetWidth: 460
    firstFocus: field
    buttons: [
        PosterButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PosterButton {
            id: confirm
            objectName: "confirm"
            enabled: field.text.trim() !== ""
            text: sheet.confirmText
            tone: "main"
            onClicked: sheet.accept()
        }
    ]

    Field {
        id: field
        objectName: "name"
        Layout.fillWidth: true
        maximumLength: 30
        placeholderText: qsTr("Name")
        onAccepted: sheet.accept()
    }
}
