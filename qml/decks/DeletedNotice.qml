import QtQuick
import QtQuick.Layouts
import RindRing

// Offers deleted decks back, while it has a text.
Panel {
    id: notice

    property string text

    signal undone

    width: row.width + 28
    height: row.height + 16
    visible: text !== ""
    paper: true

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    RowLayout {
        id: row
        anchors.centerIn: parent
        spacing: Theme.margin

        PlainLabel {
            objectName: "deletedName"
            Layout.maximumWidth: 560
            text: notice.text
            size: 18
            weight: Font.Bold
            color: Theme.ink
            elide: Text.ElideMiddle
            Accessible.role: Accessible.AlertMessage
        }
        PosterButton {
            objectName: "undoDelete"
            tone: "main"
            iconName: "undo"
            text: qsTr("Undo")
            onClicked: notice.undone()
        }
    }
}
