pragma ComponentBehavior: Bound
import QtQuick
import RindRing

// What the library's bar, menu and keys do with the selected decks, and the sheets that this takes.
Item {
    id: actions

    required property ChosenDecks chosen
    readonly property libraryDeck deck: chosen.current
    readonly property bool single: chosen.count === 1
    readonly property bool ownSingle: single && !deck.builtIn

    // The button that had the focus may be gone.
    signal done

    function startNew() {
        Navigation.open("builder", {fresh: true});
    }

    // Each of these five goes on with the deck's own cards.
    function edit() {
        if (chosen.count === 0)
            return;
        chosen.shelf.library.useSetOf(deck.key);
        Navigation.open("builder", {deckKey: deck.key});
    }

    function test() {
        chosen.shelf.library.useSetOf(deck.key);
        Navigation.open("builder", {deckKey: deck.key, testing: true});
    }

    function complete() {
        chosen.shelf.library.useSetOf(deck.key);
        Navigation.open("builder", {deckKey: deck.key, completing: true});
    }

    function compare() {
        const keys = Array.from(chosen.keys);
        chosen.shelf.library.useSetOf(keys[0]);
        Navigation.open("builder", {deckKey: keys[0], compareKey: keys[1]});
    }

    function play() {
        chosen.shelf.library.useSetOf(deck.key);
        Navigation.open("setup", {game: Settings.game, deck: deck.key});
    }

    function toggleStar() {
        chosen.star(chosen.keys, !chosen.allFavourite);
    }

    function rename() {
        if (ownSingle)
            naming.open();
    }

    function retag() {
        tagging.open();
    }

    function chooseCover() {
        covering.open();
    }

    function share() {
        if (single)
            sharing.open();
        else
            chosen.copyCodes();
    }

    function remove() {
        chosen.deleteDecks();
        done();
    }

    function undoDelete() {
        chosen.undoDelete();
        done();
    }

    visible: false

    SheetOnDemand {
        id: naming
        sourceComponent: LineSheet {
            title: qsTr("Rename")
            label: qsTr("Deck name")
            longest: actions.chosen.longestName
            onAboutToShow: fill(actions.deck.name)
            onEntered: name => actions.chosen.rename(name)
        }
    }
    SheetOnDemand {
        id: tagging
        sourceComponent: TagsSheet { chosen: actions.chosen }
    }
    SheetOnDemand {
        id: covering
        sourceComponent: CoverSheet { chosen: actions.chosen }
    }
    SheetOnDemand {
        id: sharing
        sourceComponent: ExportSheet {
            onAboutToShow: writer.takeSaved(actions.chosen.shelf.library, actions.deck.key)
        }
    }
}
