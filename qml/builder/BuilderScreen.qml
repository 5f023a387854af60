pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    // The deck to open, in place of the last one.
    property string deckKey
    // What to start on at once: a new deck, the deck's test, or filling it up.
    property bool fresh
    property bool testing
    property bool completing
    property bool listed: Settings.value("builder.listed", false)
    readonly property Item pool: listed ? poolList : poolGrid
    // A deck to compare that one with.
    property string compareKey
    // A card for the lab to build a new deck around.
    property string aroundCard

    function testDeck() {
        bench.tab = "lab";
        deckLab.test();
    }

    function completeDeck() {
        bench.tab = "lab";
        deckLab.complete();
    }

    function newDeck() {
        deck.startNew();
        // The name gets the focus back once the leader is chosen.
        panel.header.editName();
        if (deck.leaders.length > 0)
            leaders.open();
    }

    section: "library"
    settled: deck.library.loaded
    shortcuts: [
        {keys: qsTr("Enter, +"), action: qsTr("Add a copy of the card")},
        {keys: qsTr("Delete, −"), action: qsTr("Take a copy out")},
        {keys: "Ctrl+D", action: qsTr("To the maybeboard, or off it")},
        {keys: "Ctrl+L", action: qsTr("Lock a card of the deck")},
        {keys: "Ctrl+I", action: qsTr("Enlarge the card")},
        {keys: "Ctrl+F", action: qsTr("Search")},
        {keys: qsTr("A letter"), action: qsTr("Start a search")},
        {keys: "Ctrl+Z, Ctrl+Y", action: qsTr("Undo, redo")},
        {keys: "Ctrl+T", action: qsTr("Test this deck")},
        {keys: "Ctrl+N, Ctrl+O", action: qsTr("New deck, another deck")},
        {keys: "F2", action: qsTr("Rename")},
        {keys: "Ctrl+S", action: qsTr("Save now")},
        {keys: "Ctrl+V", action: qsTr("Import from the clipboard")},
        {keys: "Ctrl+E", action: qsTr("Share")},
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
    Connections {
        target: deck

        function onReady() {
            // A change of card set loads the screen again. It may also have been left by now.
            if (Navigation.screen === "builder")
                Navigation.forgetRequest();
            if (page.deckKey)
                deck.open(page.deckKey);
            if (page.fresh)
                page.newDeck();
            if (page.testing)
                page.testDeck();
            if (page.completing)
                page.completeDeck();
            if (page.compareKey || page.aroundCard)
                bench.tab = "lab";
            if (page.compareKey)
                deckLab.compareWith(page.compareKey, 0);
            if (page.aroundCard)
                deckLab.buildAround(page.aroundCard);
        }
    }
    Kept { name: "builder/search"; target: cards; properties: ["query", "order"] }
    Kept { name: "builder/bench"; target: bench; properties: ["tab"] }
    KeptPlace { name: "builder/place"; view: page.listed ? poolList : poolGrid; ready: deck.library.loaded }
    CardGallery {
        id: cards
        game: deck.game
        forDecks: true
        leader: deck.leader.cardId
    }

    Spread {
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
                    onWantsResults: if (cards.count > 0) page.pool.forceActiveFocus()
                }
                Item {
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    CardGrid {
                        id: poolGrid
                        objectName: "cards"
                        anchors.fill: parent
                        anchors.leftMargin: -inset
                        gallery: cards
                        footing: 28
                        visible: !page.listed
                        focus: visible
                        model: page.listed ? null : cards
                        onMovementStarted: enlarged.owner = null
                        delegate: PoolCard {
                            grid: poolGrid
                            searching: filters.searching
                            editor: deck
                            peek: enlarged
                            carrier: cardDrag
                        }
                    }
                    PoolList {
                        id: poolList
                        objectName: "cards"
                        anchors.fill: parent
                        anchors.topMargin: 4
                        visible: page.listed
                        focus: visible
                        gallery: cards
                        searching: filters.searching
                        editor: deck
                        peek: enlarged
                        carrier: cardDrag
                    }
                    NoMatch {
                        gallery: cards
                        onWantsGame: game => deck.switchTo(game)
                    }
                    DeletedNotice {
                        anchors.horizontalCenter: parent.horizontalCenter
                        y: parent.height - height - 8
                        text: deck.deletedName ? qsTr("“%1” was deleted.").arg(deck.deletedName) : ""
                        onUndone: deck.undoDelete()
                    }
                }
                DeckNotice {
                    objectName: "otherSet"
                    Layout.fillWidth: true
                    Layout.rightMargin: Theme.gap
                    visible: deck.otherSet !== ""
                    text: qsTr("This deck was built for other cards (%1), and stays as it is.").arg(deck.otherSet)

                    Chip {
                        objectName: "useOwnSet"
                        text: qsTr("Use its cards")
                        role: Accessible.Button
                        onClicked: {
                            deck.library.useSetOf(deck.key);
                            Navigation.open("builder", {deckKey: deck.key});
                        }
                    }
                    CopyAcrossChip { onClicked: deck.copyToSetInUse() }
                }
                DeckNotice {
                    objectName: "plan"
                    Layout.fillWidth: true
                    Layout.rightMargin: Theme.gap
                    // The other tabs need the room, and the notes have this line anyway.
                    visible: deck.builtIn && deck.leader.valid && bench.tab === "cards"
                    text: qsTr("How to play it: %1").arg(deck.notes)
                }
                Workbench {
                    id: bench
                    Layout.fillWidth: true
                    Layout.rightMargin: Theme.gap
                    editor: deck
                    lab: deckLab
                    peek: enlarged
                    gallery: cards
                    listed: page.listed
                    onWantsListed: listed => {
                        page.listed = listed;
                        Settings.setValue("builder.listed", listed);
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
                header.onNamed: page.pool.forceActiveFocus()
                lab: deckLab
                dense: page.listed
                onWantsCompleting: page.completeDeck()
                onWantsLeader: leaders.open()
                onWantsAnother: picker.open()
                onWantsShare: exporter.open()
                onWantsTest: page.testDeck()
                onDeleted: page.pool.forceActiveFocus()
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
    }
    DeckImporter {
        library: deck.library
        onAdded: (game, key) => {
            deck.switchTo(game);
            deck.open(key);
        }
    }
    SheetOnDemand {
        id: exporter
        sourceComponent: ExportSheet {
            id: sharing

            // The lab may still be completing the deck.
            readonly property Connections follower: Connections {
                target: deck
                enabled: sharing.visible

                function onCardsChanged() {
                    sharing.writer.takeFrom(deck);
                }
            }

            onAboutToShow: writer.takeFrom(deck)
        }
    }
    SheetOnDemand {
        id: leaders
        sourceComponent: LeaderSheet { editor: deck }
    }
    SheetOnDemand {
        id: picker
        sourceComponent: DeckPickerSheet {
            title: qsTr("Open another deck")
            library: deck.library
            chosenKeys: [deck.key]
            takesAny: true
            onAboutToShow: if (deck.key) deck.save()
            onPicked: key => {
                deck.open(key);
                if (deck.otherSet) {
                    deck.library.useSetOf(key);
                    Navigation.open("builder", {deckKey: key});
                }
            }
        }
    }

    Shortcut { sequences: ["Ctrl+Z"]; onActivated: deck.undo() }
    Shortcut { sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]; onActivated: deck.redo() }
    Shortcut { sequences: ["Ctrl+S"]; onActivated: deck.save() }
    Shortcut { sequences: ["Ctrl+T"]; onActivated: page.testDeck() }
    Shortcut { sequences: ["Ctrl+N"]; onActivated: page.newDeck() }
    Shortcut { sequences: ["Ctrl+E"]; onActivated: exporter.open() }
    Shortcut { sequences: ["F2"]; onActivated: panel.header.editName() }
    Shortcut { sequences: ["Ctrl+O"]; onActivated: picker.open() }
}
