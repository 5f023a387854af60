import QtQuick
import RindRing

// The list of the editor's cards, under its search.
FocusScope {
    id: finder

    required property SetEditor editor

    signal wantsRemoval

    Field {
        id: search
        objectName: "cardSearch"
        width: parent.width - 5
        iconName: "search"
        maximumLength: 200
        placeholderText: qsTr("Search")
        text: finder.editor.search
        onTextEdited: finder.editor.search = text
        onAccepted: list.forceActiveFocus()
        Keys.onDownPressed: list.forceActiveFocus()
        Keys.onEscapePressed: event => {
            event.accepted = text !== "";
            finder.editor.search = "";
        }
    }
    SetCardList {
        id: list
        anchors.fill: parent
        anchors.topMargin: search.height + 6
        editor: finder.editor
        focus: true
        Keys.onDeletePressed: finder.wantsRemoval()
    }
    PlainLabel {
        objectName: "noCardFound"
        y: search.height + 16
        width: search.width
        visible: list.count === 0
        text: qsTr("No card fits this search.")
        color: Theme.mute
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    Shortcut {
        sequences: ["Ctrl+F"]
        onActivated: {
            search.forceActiveFocus();
            search.selectAll();
        }
    }
}
