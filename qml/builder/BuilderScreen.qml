pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    // The deck to open, in place of the last one.
    property string deckKey

    function testDeck() {
        bench.tab = "lab";
        deckLab.test();
    }

    function newDeck() {
        deck.startNew();
        panel.header.editName();
    }

    section: "builder"
    settled: deck.library.loaded
    shortcuts: [
        {keys: qsTr("Enter, +"), action: qsTr("Add a copy of the card")},
        {keys: qsTr("Delete, −"), action: qsTr("Take a copy out")},
        {keys: "Ctrl+I", action: qsTr("Enlarge the card")},
        {keys: "Ctrl+F", action: qsTr("Search")},
        {keys: qsTr("A letter"), action: qsTr("Start a search")},
        {keys: "Ctrl+Z, Ctrl+Y", action: qsTr("Undo, redo")},
        {keys: "Ctrl+T", action: qsTr("Test this deck")},
        {keys: "Ctrl+N", action: qsTr("New deck")},
        {keys: "F2", action: qsTr("Rename")},
        {keys: "Ctrl+S", action: qsTr("Save now")},
        {keys: "Ctrl+V", action: qsTr("Import from the clipboard")},
        {keys: "Ctrl+E", action: qsTr("Export")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: RowLayout {
        spacing: 6

        IconButton {
            objectName: "undo"
            enabled: deck.canUndo
            iconName: "undo"
            text: qsTr("Undo")
            onClicked: deck.undo()
        }
        IconButton {
            objectName: "redo"
            enabled: deck.canRedo
            iconName: "redo"
            text: qsTr("Redo")
            onClicked: deck.redo()
        }
        GameChoice {
            Layout.leftMargin: 6
            value: deck.game
            onChosen: value => deck.switchTo(value)
        }
    }

    DeckEditor {
        id: deck
        objectName: "editor"
    }
    DeckLab {
        id: deckLab
        objectName: "lab"
        editor: deck
    }
    DeckImport { id: deckImport }
    Connections {
        target: deck.library

        function onReady() {
            if (page.deckKey)
                deck.open(page.deckKey);
        }
    }
    Kept { name: "builder/search"; target: cards; properties: ["query", "order"] }
    Kept { name: "builder/bench"; target: bench; properties: ["tab"] }
    KeptPlace { name: "builder/place"; view: pool; ready: deck.library.loaded }
    CardGallery {
        id: cards
        game: deck.game
        forDecks: true
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.topMargin: 10
        spacing: 4
        Keys.onPressed: event => {
            const focused = page.Window.activeFocusItem;
            event.accepted = !(focused instanceof TextInput || focused instanceof TextEdit)
                && filters.takeTyping(event.key, event.modifiers, event.text);
        }

        ColumnLayout {
            spacing: 4

            FilterBar {
                id: filters
                Layout.fillWidth: true
                Layout.rightMargin: Theme.gap
                gallery: cards
                onWantsResults: if (cards.count > 0) pool.forceActiveFocus()
            }
            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                CardGrid {
                    id: pool
                    objectName: "cards"
                    anchors.fill: parent
                    anchors.leftMargin: -inset
                    gallery: cards
                    footing: 28
                    focus: true
                    onMovementStarted: enlarged.owner = null
                    delegate: PoolCard {
                        grid: pool
                        searching: filters.searching
                        editor: deck
                        peek: enlarged
                        carrier: cardDrag
                    }
                }
                NoMatch {
                    gallery: cards
                    onWantsGame: game => deck.switchTo(game)
                }
                DeletedNotice {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: parent.height - height - 8
                    editor: deck
                }
            }
            Workbench {
                id: bench
                Layout.fillWidth: true
                Layout.rightMargin: Theme.gap
                editor: deck
                lab: deckLab
                peek: enlarged
                onWantsNewDeck: page.newDeck()
                onWantsImport: {
                    deckImport.take("");
                    importer.open();
                }
            }
        }
        DeckPanel {
            id: panel
            Layout.preferredWidth: 356 + 180 * (Theme.textScale - 1)
            Layout.fillHeight: true
            editor: deck
            peek: enlarged
            carrier: cardDrag
            header.onNamed: pool.forceActiveFocus()
            onWantsShare: exporter.open()
            onWantsTest: page.testDeck()
            onDeleted: pool.forceActiveFocus()
        }
    }
    CardPeek {
        id: enlarged
        clearOf: panel
    }
    CardDrag {
        id: cardDrag
        editor: deck
        deckArea: panel
    }
    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                deckImport.openFile(drop.urls[0]);
            else
                deckImport.take(drop.text);
            importer.open();
        }
    }

    SheetOnDemand {
        id: importer
        sourceComponent: ImportSheet {
            objectName: "importer"
            reader: deckImport
            editor: deck
        }
    }
    SheetOnDemand {
        id: exporter
        sourceComponent: ExportSheet {
            objectName: "exporter"
            editor: deck
        }
    }

    Shortcut { sequences: ["Ctrl+Z"]; onActivated: deck.undo() }
    Shortcut { sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]; onActivated: deck.redo() }
    Shortcut { sequences: ["Ctrl+S"]; onActivated: deck.save() }
    Shortcut { sequences: ["Ctrl+T"]; onActivated: page.testDeck() }
    Shortcut { sequences: ["Ctrl+N"]; onActivated: page.newDeck() }
    Shortcut { sequences: ["Ctrl+E"]; onActivated: exporter.open() }
    Shortcut { sequences: ["F2"]; onActivated: panel.header.editName() }
    Shortcut {
        sequences: ["Ctrl+V", "Shift+Insert"]
        onActivated: {
            deckImport.paste();
            importer.open();
        }
    }
}
