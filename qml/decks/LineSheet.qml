import QtQuick
import QtQuick.Layouts
import RindRing

// Asks for one line of text, which may be empty.
Sheet {
    id: sheet

    property alias label: field.placeholderText
    property alias longest: field.maximumLength
    property alias text: field.text

    signal entered(string text)

    function fill(text: string) {
        field.text = text;
        field.selectAll();
    }

    function accept() {
        close();
        entered(field.text);
    }

    firstFocus: field
    buttons: [
        PosterButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        },
        PosterButton {
            objectName: "confirm"
            text: qsTr("OK")
            tone: "main"
            onClicked: sheet.accept()
        }
    ]

    Field {
        id: field
        objectName: "line"
        Layout.fillWidth: true
        onAccepted: sheet.accept()
    }
}
