import QtQuick
import QtQuick.Layouts
import RindRing

// Offers the deleted deck back, until another is opened or edited.
Panel {
    id: notice

    required property DeckEditor editor

    width: row.width + 28
    height: row.height + 16
    visible: editor.deletedName !== ""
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
            text: qsTr("“%1” was deleted.").arg(notice.editor.deletedName)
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
            text: qsTr("Bring it back")
            onClicked: notice.editor.undoDelete()
        }
    }
}
