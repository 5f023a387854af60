import QtQuick
import RindRing

PosterMenu {
    id: deckMenu

    required property ChosenDecks chosen
    required property DeckActions actions
    readonly property libraryDeck deck: chosen.current

    label: actions.single ? deck.name : qsTr("%n selected deck(s)", "", chosen.count)

    MenuLine {
        objectName: "menu:edit"
        menu: deckMenu
        visible: deckMenu.actions.single
        iconName: "edit"
        text: deckMenu.deck.builtIn ? qsTr("Edit a copy") : qsTr("Edit deck")
        keys: qsTr("Enter")
        onTriggered: deckMenu.actions.edit()
    }
    MenuLine {
        objectName: "menu:play"
        menu: deckMenu
        visible: deckMenu.actions.single && !deckMenu.deck.flaw
        iconName: "play"
        text: qsTr("Play")
        onTriggered: deckMenu.actions.play()
    }
    MenuLine {
        objectName: "menu:test"
        menu: deckMenu
        visible: deckMenu.actions.single && !deckMenu.deck.flaw
        iconName: "flask"
        text: qsTr("Test this deck")
        onTriggered: deckMenu.actions.test()
    }
    MenuLine {
        objectName: "menu:compare"
        menu: deckMenu
        visible: deckMenu.chosen.count === 2
        iconName: "flask"
        text: qsTr("Compare")
        onTriggered: deckMenu.actions.compare()
    }
    MenuLine {
        objectName: "menu:complete"
        menu: deckMenu
        visible: deckMenu.actions.single && deckMenu.deck.isShort
        iconName: "flask"
        text: qsTr("Complete my deck")
        onTriggered: deckMenu.actions.complete()
    }
    MenuLine {
        objectName: "menu:star"
        menu: deckMenu
        iconName: "star"
        text: deckMenu.chosen.allFavourite ? qsTr("Remove the star") : qsTr("Give a star")
        keys: "Ctrl+D"
        onTriggered: deckMenu.actions.toggleStar()
    }
    MenuLine {
        objectName: "menu:rename"
        menu: deckMenu
        visible: deckMenu.actions.ownSingle
        iconName: "edit"
        text: qsTr("Rename")
        keys: "F2"
        onTriggered: deckMenu.actions.rename()
    }
    MenuLine {
        objectName: "menu:tags"
        menu: deckMenu
        visible: deckMenu.chosen.owned > 0
        iconName: "tag"
        text: qsTr("Tags")
        onTriggered: deckMenu.actions.retag()
    }
    MenuLine {
        objectName: "menu:cover"
        menu: deckMenu
        visible: deckMenu.actions.ownSingle && deckMenu.deck.size > 0
        iconName: "gallery"
        text: qsTr("Cover")
        onTriggered: deckMenu.actions.chooseCover()
    }
    MenuLine {
        objectName: "menu:copyAcross"
        menu: deckMenu
        visible: deckMenu.chosen.ofOtherSet
        iconName: "deck"
        text: qsTr("Copy to the cards in use")
        onTriggered: deckMenu.chosen.copyToSetInUse()
    }
    MenuLine {
        objectName: "menu:duplicate"
        menu: deckMenu
        iconName: "copy"
        text: qsTr("Duplicate")
        onTriggered: deckMenu.chosen.duplicate()
    }
    MenuLine {
        objectName: "menu:code"
        menu: deckMenu
        iconName: "copy"
        text: deckMenu.actions.single ? qsTr("Copy the code") : qsTr("Copy the codes")
        keys: "Ctrl+C"
        onTriggered: deckMenu.chosen.copyCodes()
    }
    MenuLine {
        objectName: "menu:share"
        menu: deckMenu
        visible: deckMenu.actions.single
        iconName: "export"
        text: qsTr("Share")
        keys: "Ctrl+E"
        onTriggered: deckMenu.actions.share()
    }
    MenuLine {
        objectName: "menu:delete"
        menu: deckMenu
        visible: deckMenu.chosen.owned > 0
        iconName: "trash"
        text: qsTr("Delete")
        onTriggered: deckMenu.actions.remove()
    }
}
