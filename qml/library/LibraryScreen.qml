pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

Page {
    id: page

    function goTo(key: string, modifiers: int) {
        selection.choose(key, modifiers & Qt.ShiftModifier ? ChosenDecks.Range
                         : modifiers & Qt.ControlModifier ? ChosenDecks.Toggle : ChosenDecks.Only);
    }

    function showCurrent() {
        tiles.forceLayout();
        tiles.positionViewAtIndex(tiles.currentIndex, GridView.Contain);
    }

    function showMenu(item: Item, x: real, y: real) {
        menu.active = true;
        (menu.item as DeckMenu).openAt(item, x, y);
    }

    section: "library"
    settled: deckLibrary.loaded
    shortcuts: [
        {keys: qsTr("Enter"), action: qsTr("Edit the deck")},
        {keys: qsTr("Shift+Arrows, Ctrl+A"), action: qsTr("Select several decks")},
        {keys: qsTr("Menu, Shift+F10"), action: qsTr("All that can be done with them")},
        {keys: qsTr("A letter"), action: qsTr("Start a search")},
        {keys: "Ctrl+N", action: qsTr("New deck")},
        {keys: "Ctrl+D", action: qsTr("Favourite")},
        {keys: "F2", action: qsTr("Rename")},
        {keys: "Ctrl+C", action: qsTr("Copy the code")},
        {keys: "Ctrl+V", action: qsTr("Import from the clipboard")},
        {keys: "Ctrl+E", action: qsTr("Share")},
        {keys: qsTr("Delete, Ctrl+Z"), action: qsTr("Delete, and undo that")},
        {keys: "Ctrl+G", action: qsTr("The other game")}
    ]
    tools: GameChoice {
        value: Settings.game
        onChosen: value => Settings.game = value
    }

    DeckLibrary {
        id: deckLibrary
        game: Settings.game
    }
    DeckShelf {
        id: decks
        library: deckLibrary
        onFilterChanged: soon.restart()
    }
    ChosenDecks {
        id: selection
        objectName: "chosen"
        shelf: decks
        onDuplicated: page.showCurrent()
    }
    Connections {
        target: deckLibrary

        function onReady() {
            soon.restart();
        }
    }
    // The grid may not have its size or its rows yet.
    Timer {
        id: soon
        interval: 0
        onTriggered: page.showCurrent()
    }
    Kept { name: "library"; target: decks; properties: ["query", "favouritesOnly", "tag", "school"] }
    DeckActions {
        id: deckActions
        chosen: selection
        onDone: tiles.forceActiveFocus()
    }

    Spread {
        RowLayout {
            id: head
            x: Theme.margin
            y: 4
            z: 1
            width: parent.width - 2 * x
            spacing: 8

            ShelfBar {
                id: bar
                Layout.fillWidth: true
                shelf: decks
                onWantsResults: if (decks.count > 0) tiles.forceActiveFocus()
            }
            PosterButton {
                objectName: "import"
                Layout.alignment: Qt.AlignTop
                implicitHeight: 42
                horizontalPadding: 12
                text: qsTr("Import")
                iconName: "import"
                onClicked: importer.open()
            }
            PosterButton {
                objectName: "newDeck"
                Layout.alignment: Qt.AlignTop
                implicitHeight: 42
                horizontalPadding: 12
                text: qsTr("New deck")
                iconName: "plus"
                onClicked: deckActions.startNew()
            }
        }
        DeckGrid {
            id: tiles
            objectName: "library"
            x: Theme.margin - 4
            y: head.y + head.height + 6
            width: parent.width - x - 2
            height: (notice.visible ? notice.y : foot.y) - y
            shelf: decks
            focus: true
            onStepped: (index, modifiers) => {
                page.goTo(decks.at(index).key, modifiers & Qt.ShiftModifier);
                page.showCurrent();
            }
            Keys.onReturnPressed: deckActions.edit()
            Keys.onEnterPressed: deckActions.edit()
            Keys.onDeletePressed: event => { if (!event.isAutoRepeat) selection.deleteDecks(); }
            Keys.onPressed: event => {
                const wantsMenu = event.key === Qt.Key_Menu || (event.key === Qt.Key_F10 && event.modifiers === Qt.ShiftModifier);
                if (wantsMenu && currentItem)
                    page.showMenu(currentItem, 60, 60);
                if (wantsMenu || bar.takeTyping(event.modifiers, event.text))
                    event.accepted = true;
            }
            delegate: DeckCell {
                id: cell
                grid: tiles
                managed: true
                chosen: Array.from(selection.keys).includes(row.key)
                onPicked: modifiers => {
                    tiles.forceActiveFocus();
                    page.goTo(row.key, modifiers);
                }
                onOpened: deckActions.edit()
                onStarred: selection.star([row.key], !row.favourite)
                onWantsTest: {
                    page.goTo(row.key, Qt.NoModifier);
                    deckActions.test();
                }
                onWantsMenu: (x, y) => {
                    tiles.forceActiveFocus();
                    if (!cell.chosen)
                        page.goTo(row.key, Qt.NoModifier);
                    page.showMenu(cell, x, y);
                }
            }

            Connections {
                target: selection

                function onChanged() {
                    tiles.forceLayout();
                    tiles.currentIndex = decks.indexOf(selection.current.key);
                }
            }
        }
        DeckNotice {
            id: notice
            objectName: "deckNotice"
            x: Theme.margin
            y: foot.y - height - 8
            width: parent.width - 2 * x
            visible: selection.ofOtherSet || (deckActions.single && selection.current.builtIn)
            text: !selection.ofOtherSet ? deckLibrary.notesOn(selection.current.key)
                : deckActions.single ? qsTr("This deck was built for other cards (%1), and stays as it is.").arg(selection.current.otherSet)
                : qsTr("Some of these decks were built for other cards, and stay as they are.")

            CopyAcrossChip {
                visible: selection.ofOtherSet
                onClicked: {
                    selection.copyToSetInUse();
                    tiles.forceActiveFocus();
                }
            }
        }
        DeletedNotice {
            anchors.horizontalCenter: parent.horizontalCenter
            y: tiles.y + tiles.height - height - 8
            text: selection.deletion
            onUndone: deckActions.undoDelete()
        }
        ChosenBar {
            id: foot
            y: parent.height - height
            width: parent.width
            chosen: selection
            actions: deckActions
        }
    }
    DeckImporter {
        id: importer
        library: deckLibrary
        onAdded: (game, key) => {
            Settings.game = game;
            selection.reveal(key);
            page.showCurrent();
            tiles.forceActiveFocus();
        }
    }
    OnDemand {
        id: menu
        active: false
        sourceComponent: DeckMenu {
            chosen: selection
            actions: deckActions
        }
    }

    Shortcut { sequences: ["Ctrl+N"]; onActivated: deckActions.startNew() }
    Shortcut { sequences: ["Ctrl+A"]; onActivated: selection.chooseAll() }
    Shortcut { sequences: ["Ctrl+C"]; onActivated: selection.copyCodes() }
    Shortcut { sequences: ["Ctrl+D"]; onActivated: deckActions.toggleStar() }
    Shortcut { sequences: ["Ctrl+E"]; onActivated: deckActions.share() }
    Shortcut { sequences: ["Ctrl+Z"]; onActivated: deckActions.undoDelete() }
    Shortcut { sequences: ["F2"]; onActivated: deckActions.rename() }
}
