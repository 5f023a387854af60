pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RindRing

// The library, to pick a deck from.
Sheet {
    id: sheet

    required property DeckLibrary library
    property list<string> chosenKeys
    // The sheet then stays open, and each pick ticks or unticks a deck.
    property bool several: false
    // Whether a deck that is not legal can be picked.
    property bool takesAny: false
    readonly property DeckShelf decks: DeckShelf { library: sheet.library }

    signal picked(string key)

    function pick(deck: libraryDeck) {
        if (!deck.legal && !takesAny) {
            Navigation.notify(library.whyNotPlayable(deck.key));
            return;
        }
        if (!several)
            close();
        picked(deck.key);
    }

    function pickCurrent() {
        if (tiles.currentIndex >= 0 && tiles.count > 0)
            pick(decks.at(tiles.currentIndex));
    }

    function goTo(index: int) {
        tiles.currentIndex = index;
        tiles.positionViewAtIndex(index, GridView.Contain);
    }

    objectName: "deckPicker"
    title: qsTr("Choose a deck")
    sheetWidth: 1140
    firstFocus: tiles
    onOpened: goTo(Math.max(0, decks.indexOf(chosenKeys[0] ?? "")))

    ShelfBar {
        id: bar
        Layout.fillWidth: true
        shelf: sheet.decks
        onWantsResults: {
            sheet.goTo(0);
            tiles.forceActiveFocus();
        }
    }
    DeckGrid {
        id: tiles
        objectName: "pickerDecks"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(5 * cellHeight, sheet.bodyRoom - bar.height - Theme.gap)
        shelf: sheet.decks
        onStepped: index => sheet.goTo(index)
        Keys.onReturnPressed: sheet.pickCurrent()
        Keys.onEnterPressed: sheet.pickCurrent()
        Keys.onSpacePressed: sheet.pickCurrent()
        Keys.onPressed: event => { if (bar.takeTyping(event.modifiers, event.text)) event.accepted = true; }
        delegate: DeckCell {
            grid: tiles
            chosen: Array.from(sheet.chosenKeys).includes(row.key)
            opacity: row.legal || sheet.takesAny ? 1 : 0.7
            onPicked: {
                tiles.currentIndex = index;
                sheet.pick(row);
            }
        }
    }
}
