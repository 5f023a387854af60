import QtQuick
import QtQuick.Layouts
import RindRing

// The library, to pick a deck from.
BenchTab {
    id: tab

    required property DeckEditor editor

    signal wantsNewDeck
    signal wantsImport

    controls: [
        Field {
            objectName: "deckFilter"
            Layout.fillWidth: true
            implicitWidth: 100
            implicitHeight: 36
            iconName: "filter"
            placeholderText: qsTr("Name or tag")
            maximumLength: 60
            text: tab.editor.library.filter
            onTextEdited: tab.editor.library.filter = text
        },
        ActionChip {
            objectName: "import"
            text: qsTr("Import")
            iconName: "import"
            onClicked: tab.wantsImport()
        },
        ActionChip {
            objectName: "newDeck"
            main: true
            text: qsTr("New deck")
            iconName: "plus"
            onClicked: tab.wantsNewDeck()
        }
    ]

    DeckList {
        id: decks
        objectName: "library"
        anchors.fill: parent
        orientation: ListView.Horizontal
        library: tab.editor.library
        chosenKey: tab.editor.key
        Accessible.name: qsTr("Your decks")
        onPicked: key => tab.editor.open(key)
    }
    PlainLabel {
        anchors.centerIn: parent
        visible: decks.count === 0
        text: qsTr("No deck has that name or tag.")
        color: Theme.mute
    }
}
