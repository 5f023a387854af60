import QtQuick
import QtQuick.Layouts
import RindRing

// Says that the open deck was built for other cards than those in use, and offers both ways out.
Panel {
    id: notice

    required property DeckEditor editor

    implicitHeight: row.implicitHeight + 12
    visible: editor.otherSet !== ""
    paper: true

    RowLayout {
        id: row
        x: 14
        y: 6
        width: parent.width - 22
        spacing: 6

        PlainLabel {
            objectName: "otherSet"
            Layout.fillWidth: true
            text: qsTr("This deck was built for other cards (%1). Changing it moves it to those in use.").arg(notice.editor.otherSet)
            size: 16
            color: Theme.ink
            wrapMode: Text.Wrap
        }
        Chip {
            objectName: "useOwnSet"
            text: qsTr("Use its cards")
            role: Accessible.Button
            onClicked: {
                notice.editor.library.useSetOf(notice.editor.key);
                Navigation.open("builder", {deckKey: notice.editor.key});
            }
        }
        Chip {
            objectName: "moveDeck"
            text: qsTr("Move it")
            role: Accessible.Button
            onClicked: notice.editor.moveToSetInUse()
        }
    }
}
