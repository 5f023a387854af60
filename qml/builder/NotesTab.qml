pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The deck's tags and notes, and the way to its earlier versions.
BenchTab {
    id: tab

    required property DeckEditor editor

    signal wantsComparison(int version)

    // What is being typed stays as it is, unless another deck has opened.
    function follow(opened: bool) {
        if (opened || !tags.activeFocus)
            tags.text = editor.tags;
        if (notes.text !== editor.notes)
            notes.text = editor.notes;
    }

    controls: [
        Field {
            id: tags
            objectName: "deckTags"
            Layout.fillWidth: true
            implicitWidth: 100
            implicitHeight: 36
            placeholderText: qsTr("Tags, with commas")
            maximumLength: tab.editor.longestTags
            onTextEdited: tab.editor.retag(text)
        },
        ActionChip {
            objectName: "versions"
            enabled: !tab.editor.builtIn
            text: qsTr("Versions")
            iconName: "history"
            onClicked: versions.open()
        }
    ]
    Component.onCompleted: follow(true)

    TextBox {
        id: notes
        objectName: "deckNotes"
        anchors.fill: parent
        anchors.bottomMargin: 4
        label: qsTr("Notes")
        placeholderText: qsTr("How to play this deck, what to try next…")
        onTextChanged: {
            if (editor.activeFocus && !tab.editor.annotate(text)) {
                const place = editor.cursorPosition - (text.length - tab.editor.notes.length);
                text = tab.editor.notes;
                editor.cursorPosition = Math.max(0, place);
            }
        }
    }
    SheetOnDemand {
        id: versions
        sourceComponent: VersionsSheet {
            editor: tab.editor
            onWantsComparison: version => tab.wantsComparison(version)
        }
    }
    Connections {
        target: tab.editor

        function onChanged() {
            tab.follow(false);
        }
        function onOpened() {
            tab.follow(true);
        }
    }
}
